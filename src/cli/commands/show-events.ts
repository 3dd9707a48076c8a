// The commands that print the policy's events: `logs` those that tasks have logged, and `explain` those that a replay of a
// transcript leads to.

import { setTimeout as sleep } from "node:timers/promises";
import { USER_RULE_PREFIX } from "../../core/failures/classify.ts";
import { nextTickAtMs } from "../../core/policy/deadline.ts";
import { decide } from "../../core/policy/decide.ts";
import type { LogEntry, PolicyEvent } from "../../core/policy/events.ts";
import { INITIAL_STATE, type PolicyState } from "../../core/policy/state.ts";
import type { Settings } from "../../core/settings/schema.ts";
import { plain } from "../../core/terminal-text.ts";
import { SECOND_MS } from "../../core/time.ts";
import { HOSTS } from "../../hosts/registry.ts";
import { timestampText } from "../../messages/clock.ts";
import { describeEvent, EXPLAIN_WORDS } from "../../messages/events.ts";
import type { Language } from "../../messages/language.ts";
import { VIEW_WORDS } from "../../messages/views.ts";
import type { ReadContext, TranscriptReader } from "../../runtime/host.ts";
import { logPaths } from "../../store/event-log.ts";
import { fileStamp, statOf } from "../../store/files.ts";
import { type LoggedEvent, readEvents } from "../../store/read-events.ts";
import { currentLanguage, loadSettings } from "../../store/settings.ts";
import { LineReader } from "../../system/lines.ts";
import { paint, print } from "../../system/terminal.ts";
import { findTask } from "../../views/select-tasks.ts";
import { currentTasks, folderOf, type StoredTask } from "../../views/stored-tasks.ts";

/** A logged event, and whose it is. */
interface TaskEvent {
  task: StoredTask;
  entry: LoggedEvent;
}

/** The events of these tasks, oldest first. */
async function eventsOf(tasks: StoredTask[]): Promise<TaskEvent[]> {
  const logs = await Promise.all(
    tasks.map(async (task) => (await readEvents(task.dir)).map((entry) => ({ task, entry }))),
  );
  return logs.flat().sort((a, b) => Date.parse(a.entry.at) - Date.parse(b.entry.at));
}

/** With no task named, this many of the latest events of the current tasks are shown. */
const LATEST = 100;

function lineOf({ task, entry }: TaskEvent, json: boolean): string {
  const folder = folderOf(task.record.cwd);
  if (json) return JSON.stringify({ task: task.record.id, folder, ...entry });
  const atMs = Date.parse(entry.at);
  return `${paint("dim", `${timestampText(atMs)}  ${task.shortId}  ${plain(folder)}`)}  ${plain(describeEvent(entry, atMs, currentLanguage()))}`;
}

/** Returns a filter that leaves out an event which reads just like its task's last one. */
function withoutRepeats(): (event: TaskEvent) => boolean {
  const last = new Map<string, string>();
  return ({ task, entry }) => {
    const [before, text] = [last.get(task.dir), describeEvent(entry, Date.parse(entry.at), "en")];
    last.set(task.dir, text);
    return text !== before;
  };
}

/** Returns a function that gives the events logged since it was last called. */
function newEvents(): (tasks: StoredTask[]) => Promise<TaskEvent[]> {
  const stamps = new Map<string, string | null>();
  const seen = new Map<string, Set<string>>();
  return async (tasks) => {
    const changed = tasks.filter(({ dir }) => {
      const before = stamps.get(dir);
      return stamps.set(dir, fileStamp(logPaths(dir)[1])).get(dir) !== before;
    });
    const before = new Map(seen);
    for (const { dir } of changed) seen.set(dir, new Set());
    return (await eventsOf(changed)).filter(({ task, entry }) => {
      seen.get(task.dir)?.add(JSON.stringify(entry));
      return !before.get(task.dir)?.has(JSON.stringify(entry));
    });
  };
}

/** `auto-continue logs [task]` */
export async function logs(name: string | undefined, { follow = false, json = false }): Promise<void> {
  const named = name === undefined ? null : [findTask(HOSTS, name, currentLanguage())];
  const [readNew, isNews] = [newEvents(), withoutRepeats()];
  const read = async () => (await readNew(named ?? currentTasks(HOSTS))).filter((event) => json || isNews(event));
  const first = (await read()).slice(named ? 0 : -LATEST);
  print(...first.map((event) => lineOf(event, json)));
  if (first.length === 0 && !json && !follow) print(VIEW_WORDS[currentLanguage()].noEvents);
  while (follow) {
    await sleep(SECOND_MS / 2);
    print(...(await read()).map((event) => lineOf(event, json)));
  }
}

/** The real policy on a simulated clock. It stores and sends nothing: each decision goes to `report`. */
class Replay {
  state: PolicyState = INITIAL_STATE;
  #nowMs = 0;
  readonly #settings: Settings;
  readonly #report: (entry: LogEntry, atMs: number) => void;

  constructor(settings: Settings, report: (entry: LogEntry, atMs: number) => void) {
    this.#settings = settings;
    this.#report = report;
  }

  apply(event: PolicyEvent): void {
    const { state, effects } = decide(this.state, event, {
      nowMs: this.#nowMs,
      settings: this.#settings,
      paused: false,
      jitter: 0,
    });
    this.state = state;
    for (const effect of effects) if (effect.type === "log") this.#report(effect.entry, this.#nowMs);
  }

  /**
   * Moves the clock to `untilMs`, with a tick at each deadline of a wait. It does not tick while sending, so a
   * continuation never times out.
   */
  runUntil(untilMs: number): void {
    for (let before: PolicyState | undefined; before !== this.state && this.state.phase.type === "waiting"; ) {
      const dueAtMs = nextTickAtMs(this.state) ?? untilMs;
      if (dueAtMs > untilMs) break;
      before = this.state;
      this.#nowMs = Math.max(this.#nowMs, dueAtMs);
      this.apply({ type: "tick" });
    }
    this.#nowMs = untilMs;
  }
}

/** Names the rule that classified a failure. Returns "" if the record's own fields decided. */
function describeRule({ rule }: LogEntry, settings: Settings, language: Language): string {
  if (typeof rule !== "string") return "";
  const words = EXPLAIN_WORDS[language];
  if (!rule.startsWith(USER_RULE_PREFIX)) return words.builtInRule(rule);
  const number = Number(rule.slice(USER_RULE_PREFIX.length));
  return words.userRule(number, plain(JSON.stringify(settings["retry.rules"][number - 1])));
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** Replays a transcript through its agent's reader, and returns how many lines were skipped. */
function replayFile(path: string, reader: TranscriptReader, replay: Replay): number {
  let skipped = 0;
  const context = (): ReadContext => ({
    path,
    policy: replay.state,
    expectingOurs: replay.state.phase.type === "sending",
  });
  let state = reader.initial;
  for (const { text } of new LineReader(path, 0).read(true)) {
    const entry = text && reader.parse(text, path);
    if (!entry) {
      if (text === null || (text.trim() !== "" && !isJson(text))) skipped++;
      continue;
    }
    replay.runUntil(entry.atMs);
    const next = reader.read(state, entry, context());
    state = next.state;
    for (const event of next.events) replay.apply(event);
  }
  const failure = reader.failureAtExit?.(state, 0, context());
  if (failure) replay.apply(failure);
  replay.runUntil(Number.POSITIVE_INFINITY);
  return skipped;
}

/**
 * Returns the reader of the first agent that can parse one of the file's lines. No reader parses another agent's
 * records.
 */
function readerFor(path: string): TranscriptReader | undefined {
  for (const { text } of new LineReader(path, 0).read(true)) {
    const host = HOSTS.find(({ transcript }) => text && transcript?.parse(text, path));
    if (host) return host.transcript;
  }
  return undefined;
}

/** `auto-continue explain <transcript>` */
export function explain(path: string): void {
  const language = currentLanguage();
  const words = EXPLAIN_WORDS[language];
  if (!statOf(path)?.isFile()) throw new Error(words.notAFile(path));
  const reader = readerFor(path);
  if (!reader) throw new Error(words.notATranscript(path));
  if (reader.isUnwatched?.(path)) {
    print(words.unwatched);
    return;
  }

  const { settings } = loadSettings();
  const seen = { decision: false, unknownFailure: false };
  const replay = new Replay(settings, (entry, atMs) => {
    seen.decision = true;
    seen.unknownFailure ||= entry.event === "failed" && entry.kind === "permanent";
    const line = `${describeEvent(entry, atMs, language)} ${describeRule(entry, settings, language)}`.trimEnd();
    print(`${paint("dim", timestampText(atMs))}  ${line}`);
  });
  const skipped = replayFile(path, reader, replay);
  if (skipped > 0) print(words.skipped(skipped));
  if (seen.unknownFailure) print(words.addRule);
  print(seen.decision ? words.footer : words.noFailure);
}
