// `auto-continue explain`: replays a transcript through the policy, and prints what would have been decided.
import { USER_RULE_PREFIX } from "../../core/failures/classify.ts";
import { nextTickAtMs } from "../../core/policy/deadline.ts";
import { decide } from "../../core/policy/decide.ts";
import type { LogEntry, PolicyEvent } from "../../core/policy/events.ts";
import { INITIAL_STATE, type PolicyState } from "../../core/policy/state.ts";
import type { Settings } from "../../core/settings/schema.ts";
import { plain } from "../../core/terminal-text.ts";
import { HOSTS } from "../../hosts/registry.ts";
import { timestampText } from "../../messages/clock.ts";
import { describeEvent, EXPLAIN_WORDS } from "../../messages/events.ts";
import type { Language } from "../../messages/language.ts";
import { VIEW_WORDS } from "../../messages/views.ts";
import type { ReadContext, TranscriptReader } from "../../runtime/host.ts";
import { statOf } from "../../store/files.ts";
import { currentLanguage, loadSettings } from "../../store/settings.ts";
import { LineReader } from "../../system/lines.ts";
import { paint, print } from "../../system/terminal.ts";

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
  const words = { ...VIEW_WORDS[language], ...EXPLAIN_WORDS[language] };
  if (!statOf(path)?.isFile()) throw new Error(words.notAFile(path));
  const reader = readerFor(path);
  if (!reader) throw new Error(words.notATranscript(path));
  if (reader.isUnwatched?.(path)) {
    print(words.explainIgnored);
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
  if (skipped > 0) print(words.explainSkipped(skipped));
  if (seen.unknownFailure) print(words.addRule);
  print(seen.decision ? words.explainFooter : words.explainNothing);
}
