// What a failed turn means depends on what kind of turn it was.

import { existsSync } from "node:fs";
import * as v from "valibot";
import type { HostEvent } from "../../../core/policy/events.ts";
import { wasMidTurn } from "../../../core/policy/reconcile.ts";
import { activeLimitWait, pendingWait } from "../../../core/policy/state.ts";
import { SECOND_MS } from "../../../core/time.ts";
import { readInbox } from "../../../store/inbox.ts";
import { liveOwner } from "../../../store/owner.ts";
import { taskDir } from "../../../store/paths.ts";
import { runsOf } from "../../../store/runs.ts";
import { withOwningServer } from "../app-server/control-socket.ts";
import { CODEX } from "../info.ts";
import { CodexMessageSchema, hasKeptPrompt } from "../mailbox.ts";
import type { CodexMemory, CodexUpdate, WatchedTask } from "../memory.ts";
import { readQuota } from "../quota.ts";
import { isBlockedTurn, isChatTurn } from "../task-files.ts";
import type { TranscriptRecord } from "../transcript/records.ts";
import { CODEX_READER, hasAnswered, kindOfTurn, newTracker, type Turn, type TurnKind } from "../transcript/turns.ts";
import type { Followed } from "./follower.ts";
import { restoredId } from "./held-prompt.ts";

export type TurnFailed = Extract<HostEvent, { type: "turn-failed" }>;

/** Dates a usage limit of the plan's from the quota, if its record gives no time. */
async function withReset(task: WatchedTask, event: TurnFailed): Promise<TurnFailed> {
  const { failure } = event;
  const undated = failure.type === "usage-limit" && !failure.reset && !failure.rule;
  if (!undated || event.stale || !task.settings["limit.resume"]) return event;
  return { ...event, failure: { ...failure, reset: (await readQuota(task, event.atMs)).reset } };
}

/** Only the CLI's shared server can be asked to compact. */
const canCompact = ({ id, memory }: WatchedTask): Promise<boolean | null> =>
  withOwningServer(id, memory.host.binary, async () => true).catch(() => false);

/** What the policy is to hear of a failed turn. `unawaitedLimit` is a usage limit for which that arms no wait. */
async function completeFailure(
  task: WatchedTask,
  tracked: TurnFailed,
  turn: Turn | null,
  kind: TurnKind,
): Promise<{ event: HostEvent; unawaitedLimit?: TurnFailed }> {
  // `codex exec` ends at its failure. A message queued for it would run whenever the task is next opened.
  if (turn?.trigger === "exec" || liveOwner(taskDir(runsOf(CODEX), task.id))) {
    return { event: { type: "turn-skipped", movedOn: true } };
  }
  // Automatic compaction runs before the hook, so this error is from before the hold, and is no news of the limit. The
  // message is in the conversation now. It is answered with the next one, or by our continuation.
  if (turn?.prompt === "held" && turn.preparing && pendingWait(task.state)) {
    return { event: { type: "turn-unanswered" } };
  }

  const event = await withReset(task, tracked);
  if (kind === "prompt" || (kind === "compaction" && (await canCompact(task)))) return { event };
  const cause = kind === "review" ? "review-failed" : "compact-failed";
  return {
    event: { ...event, failure: { type: "needs-person", cause } },
    unawaitedLimit: event.failure.type === "usage-limit" && !event.stale ? event : undefined,
  };
}

/** Codex runs SessionEnd this soon after it aborts a turn on its way out. */
const SHUTDOWN_MS = 1.5 * SECOND_MS;

const isFailure = (event: HostEvent): event is TurnFailed => event.type === "turn-failed";

/** The prompts that are to be put back, with the open turn's among them if we held it and Codex has not recorded it. */
function droppedWithOpenPrompt({ id, memory: { tracker, dropped } }: WatchedTask): string[] {
  const { turn } = tracker;
  return turn && !turn.recorded && !dropped.includes(turn.id) && hasKeptPrompt(id, turn.id)
    ? [...dropped, turn.id]
    : dropped;
}

/** Closes a turn that will get no last record, because its Codex is gone. */
export const abandonTurn = (task: WatchedTask): CodexUpdate => ({
  // A prompt that Codex has not recorded, and a review, are nothing that a continuation could take up.
  events: [
    { type: task.memory.tracker.turn?.recorded && !task.memory.tracker.inReview ? "turn-cut-off" : "turn-skipped" },
  ],
  memory: { dropped: droppedWithOpenPrompt(task), tracker: { ...task.memory.tracker, turn: null } },
});

/** What a record means for our copy of the open turn's prompt. */
function fateOfKeptPrompt(task: WatchedTask, record: TranscriptRecord): Partial<CodexMemory> {
  const { type } = record;
  if (type === "turn-abort" || type === "turn-start") return { dropped: droppedWithOpenPrompt(task) };
  const { tracker, dropped, spent = [] } = task.memory;
  const turnId = (type === "user-message" || type === "turn-end") && tracker.turn?.id;
  const isSpent = turnId && ![...dropped, ...spent].includes(turnId) && hasKeptPrompt(task.id, turnId);
  // A watcher can be killed between putting a prompt back and storing that it has. The prompt must not go back again.
  const ran = dropped.filter((id) => record.type === "user-message" && record.clientId === restoredId(id));
  const newlySpent = isSpent ? [...ran, turnId] : ran;
  if (newlySpent.length === 0) return {};
  return { spent: [...spent, ...newlySpent], dropped: dropped.filter((id) => !ran.includes(id)) };
}

/** Whether an abort is Codex closing rather than the user pressing Esc. The records are the same. */
async function isShutdown(task: WatchedTask, abortedAtMs: number): Promise<boolean> {
  await task.clock.sleep(Math.min(SHUTDOWN_MS, Math.max(0, abortedAtMs + SHUTDOWN_MS - task.clock.now())));
  return readInbox(task.dir).some(
    ({ body }) =>
      v.is(CodexMessageSchema, body) &&
      body.type === "session-end" &&
      Math.abs(body.sinceMs - abortedAtMs) < SHUTDOWN_MS,
  );
}

/** Whether the end of a turn changes nothing: our own hook stopped its prompt, or Codex closed while that was held. */
async function leavesNoTrace(task: WatchedTask, turn: Turn | null, record: TranscriptRecord): Promise<boolean> {
  if (record.type !== "turn-end" && record.type !== "turn-abort") return false;
  if (turn?.recorded) return false;
  // Such a turn can even end in an error, that of the automatic compaction before its hook.
  const turnId = record.type === "turn-end" ? record.turnId : turn?.id;
  if (turn?.prompt === "blocked" || (turnId && !turn?.identified && isChatTurn(task.id, turnId))) return true;
  const held = task.memory.gate?.verdict === "hold" && activeLimitWait(task.state) !== null;
  return record.type === "turn-abort" && held && isShutdown(task, record.atMs);
}

/** The failure of a running turn that ended before its final reply, because our hook blocked a command typed into it. */
function blockedEnding({ id }: WatchedTask, turn: Turn | null, record: TranscriptRecord): TurnFailed | null {
  if (record.type !== "turn-end" || record.error || record.replied || hasAnswered(turn)) return null;
  const { turnId, atMs } = record;
  // The hook cannot always tell that a turn is running, as just after a compaction. A turn that has shown whose it is was.
  const blocked = isBlockedTurn(id, turnId) || (turn?.identified && isChatTurn(id, turnId));
  return blocked ? { type: "turn-failed", turnId, atMs, failure: { type: "blocked" } } : null;
}

/** Whether an app has aborted the open turn on its way out. In a terminal, the user quits within moments of their own Ctrl-C. */
async function isCutOffByQuit(task: WatchedTask, abortedAtMs: number): Promise<boolean> {
  const { state, memory } = task;
  if (memory.host.terminal || state.interrupting || !wasMidTurn(state)) return false;
  // Archiving a task aborts its turn in the same way.
  return (await isShutdown(task, abortedAtMs)) && existsSync(memory.transcriptPath ?? "");
}

/** Turns what the transcript shows into facts, adding what only the watcher can find out. */
export class Intake {
  readonly #task: WatchedTask;
  /** The usage limit that the last turn met, if that turn gets no wait of its own: a review or a compaction. */
  #unawaitedLimit: TurnFailed | undefined;

  constructor(task: WatchedTask) {
    this.#task = task;
  }

  /** One update for each piece of news. It holds the facts together with the place in the transcript that they lead to. */
  async *take(news: Iterable<Followed>): AsyncGenerator<CodexUpdate> {
    for (const followed of news) {
      const { place } = followed;
      if (followed.type === "nothing") {
        yield { memory: place };
      } else if (followed.type === "jump") {
        const events: HostEvent[] = [{ type: "turn-skipped" }, { type: "moved-on", cause: followed.cause }];
        yield { events, memory: { ...place, dropped: droppedWithOpenPrompt(this.#task), tracker: newTracker() } };
      } else {
        // The user hears that a review has failed before the wait for the messages behind it takes that news away.
        if (this.#unawaitedLimit && followed.record.type === "turn-start") yield { checkpoint: true };
        const update = await this.#takeRecord(followed.record, followed.stale);
        yield { ...update, memory: { ...update.memory, ...place } };
      }
    }
  }

  async #takeRecord(record: TranscriptRecord, stale: boolean): Promise<CodexUpdate> {
    const task = this.#task;
    const { tracker: before, route } = task.memory;
    const { phase } = task.state;
    const kind = kindOfTurn(before);
    const traceless = await leavesNoTrace(task, before.turn, record);
    const expectingOurs = phase.type === "sending" && route !== null && route !== "queue";
    const context = { path: task.memory.transcriptPath ?? "", policy: task.state, expectingOurs };
    const { state: tracker, events: tracked } = CODEX_READER.read(before, record, context);
    const memory: Partial<CodexMemory> = { ...fateOfKeptPrompt(task, record), tracker };
    // A compaction that fails changes nothing in the conversation, so the wait of the turn before it stands.
    const failedAside = kind === "compaction" && phase.type === "waiting" && tracked.some(isFailure);
    const blocked = blockedEnding(task, before.turn, record);
    if (blocked) return { events: [{ ...blocked, stale }], memory };
    if (traceless || failedAside) return { events: [{ type: "turn-skipped" }], memory };
    if (record.type === "turn-abort" && (await isCutOffByQuit(task, record.atMs)))
      return { events: abandonTurn(task).events, memory };

    const events: HostEvent[] = [];
    for (const event of tracked) {
      if (isFailure(event)) {
        const completed = await completeFailure(task, { ...event, stale }, before.turn, kind);
        this.#unawaitedLimit = completed.unawaitedLimit;
        if (kind === "compaction") memory.failedCompactionId = event.turnId;
        events.push(completed.event);
        continue;
      }
      if (event.type === "turn-opened") events.push(...this.#limitForQueue(tracker.turn));
      if (event.type === "turn-started" && event.by === "us")
        Object.assign(memory, { goalStatus: null, startedFor: task.state.lastFailedTurnId ?? undefined });
      // Another hook's block, a shell command and a compaction are still the user's doing.
      events.push(event.type === "turn-skipped" ? { ...event, movedOn: true } : event);
    }
    // This turn's hook started us. Storing while it is open keeps an old failure from being announced as news.
    return { events, memory, checkpoint: stale && record.type === "turn-start" && phase.type === "stopped" };
  }

  /** For a queued turn behind a review that met the limit: a wait that keeps the messages from the same limit. */
  #limitForQueue(turn: Turn | null): HostEvent[] {
    const limit = this.#unawaitedLimit;
    this.#unawaitedLimit = undefined;
    return limit && turn?.trigger === "queue" ? [{ ...limit, turnId: `${limit.turnId}-queue`, holdOnly: true }] : [];
  }
}
