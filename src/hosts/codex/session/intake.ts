// Turns transcript records into the policy's events, adding what only a watcher knows: what our hooks did to a turn,
// whether Codex is closing, and the quota.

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
import { isInSharedServer } from "../app-server/control-socket.ts";
import { CODEX } from "../info.ts";
import { CodexMessageSchema, hasKeptPrompt } from "../mailbox.ts";
import type { CodexMemory, CodexUpdate, WatchedTask } from "../memory.ts";
import { readQuota } from "../quota.ts";
import { isBlockedTurn, isChatTurn } from "../task-files.ts";
import type { TranscriptRecord } from "../transcript/records.ts";
import {
  CODEX_READER,
  hasAnswered,
  kindOfTurn,
  newTracker,
  type TrackedTurn,
  type TurnKind,
} from "../transcript/turns.ts";
import type { Followed } from "./follower.ts";
import { restoredId } from "./queued-messages.ts";

export type TurnFailed = Extract<HostEvent, { type: "turn-failed" }>;

/** Dates a usage limit of the plan's from the quota, if its record gives no time. */
async function withReset(task: WatchedTask, event: TurnFailed): Promise<TurnFailed> {
  const { failure } = event;
  const undated = failure.type === "usage-limit" && !failure.reset && !failure.rule;
  if (!undated || event.stale || !task.settings["limit.resume"]) return event;
  return { ...event, failure: { ...failure, reset: (await readQuota(task, event.atMs)).reset } };
}

/**
 * Returns the event for a failed turn, which depends on the turn's kind. `unawaitedLimit` is a usage limit that a
 * review or a compaction met, and that arms no wait.
 */
async function completeFailure(
  task: WatchedTask,
  tracked: TurnFailed,
  turn: TrackedTurn | null,
  kind: TurnKind,
): Promise<{ event: HostEvent; unawaitedLimit?: TurnFailed }> {
  // Skip a turn of `codex exec`, which exits at its failure. A message queued for it would run when the task is next
  // opened.
  if (turn?.trigger === "exec" || liveOwner(taskDir(runsOf(CODEX), task.id))) {
    return { event: { type: "turn-skipped", movedOn: true } };
  }
  // Keep the current wait: this error is from the automatic compaction that ran before the hold. The held message is
  // now in the conversation, and is answered with the next one or by our continuation.
  if (turn?.prompt === "held" && turn.preparing && pendingWait(task.state)) {
    return { event: { type: "turn-unanswered" } };
  }

  const event = await withReset(task, tracked);
  // Retry a compaction only in the CLI's shared server, since no other can be asked to compact.
  if (kind === "prompt" || (kind === "compaction" && (await isInSharedServer(task.id, task.memory.host.binary))))
    return { event };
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
  // Report "turn-skipped" for an unrecorded prompt or a review, because a continuation could not take up either.
  events: [
    { type: task.memory.tracker.turn?.recorded && !task.memory.tracker.inReview ? "turn-cut-off" : "turn-skipped" },
  ],
  memory: { dropped: droppedWithOpenPrompt(task), tracker: { ...task.memory.tracker, turn: null } },
});

/** Updates `dropped` and `spent`, the lists of prompt copies to put back or to delete, for one record. */
function updateHeldPrompts(task: WatchedTask, record: TranscriptRecord): Partial<CodexMemory> {
  const { type } = record;
  if (type === "turn-abort" || type === "turn-start") return { dropped: droppedWithOpenPrompt(task) };
  const { tracker, dropped, spent = [] } = task.memory;
  const turnId = (type === "user-message" || type === "turn-end") && tracker.turn?.id;
  const isSpent = turnId && ![...dropped, ...spent].includes(turnId) && hasKeptPrompt(task.id, turnId);
  // Take a restored prompt off `dropped` once it runs, in case a watcher was killed after requeueing it but before
  // saving.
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
async function shouldIgnoreTurnEnd(
  task: WatchedTask,
  turn: TrackedTurn | null,
  record: TranscriptRecord,
): Promise<boolean> {
  if (record.type !== "turn-end" && record.type !== "turn-abort") return false;
  if (turn?.recorded) return false;
  // Ignore a blocked turn even if it ends in an error, which is that of the automatic compaction before its hook.
  const turnId = record.type === "turn-end" ? record.turnId : turn?.id;
  if (turn?.prompt === "blocked" || (turnId && !turn?.identified && isChatTurn(task.id, turnId))) return true;
  const held = task.memory.gate?.verdict === "hold" && activeLimitWait(task.state) !== null;
  return record.type === "turn-abort" && held && isShutdown(task, record.atMs);
}

/** The failure of a running turn that ended before its final reply, because our hook blocked a command typed into it. */
function blockedEnding({ id }: WatchedTask, turn: TrackedTurn | null, record: TranscriptRecord): TurnFailed | null {
  if (record.type !== "turn-end" || record.error || record.replied || hasAnswered(turn)) return null;
  const { turnId, atMs } = record;
  // Also count a chat turn that is `identified`: it was running, though the hook could not tell, as just after a
  // compaction.
  const blocked = isBlockedTurn(id, turnId) || (turn?.identified && isChatTurn(id, turnId));
  return blocked ? { type: "turn-failed", turnId, atMs, failure: { type: "blocked" } } : null;
}

/** Whether an app has aborted the open turn on its way out. In a terminal, the user quits within moments of their own Ctrl-C. */
async function isCutOffByQuit(task: WatchedTask, abortedAtMs: number): Promise<boolean> {
  const { state, memory } = task;
  if (memory.host.terminal || state.interrupting || !wasMidTurn(state)) return false;
  // Check that the transcript still exists, because archiving a task aborts its turn in the same way.
  return (await isShutdown(task, abortedAtMs)) && existsSync(memory.transcriptPath ?? "");
}

/** Turns the `Follower`'s records into updates of the task. */
export class Intake {
  readonly #task: WatchedTask;
  /** The usage limit that the last turn met, if that turn gets no wait of its own: a review or a compaction. */
  #unawaitedLimit: TurnFailed | undefined;

  constructor(task: WatchedTask) {
    this.#task = task;
  }

  /**
   * Yields an update for each item, with its events and the new transcript offset, so that both are stored together.
   */
  async *take(news: Iterable<Followed>): AsyncGenerator<CodexUpdate> {
    for (const followed of news) {
      const { place } = followed;
      if (followed.type === "nothing") {
        yield { memory: place };
      } else if (followed.type === "jump") {
        const events: HostEvent[] = [{ type: "turn-skipped" }, { type: "moved-on", cause: followed.cause }];
        yield { events, memory: { ...place, dropped: droppedWithOpenPrompt(this.#task), tracker: newTracker() } };
      } else {
        // Save now, so that the "review failed" notification is sent before the next turn replaces the stopped state.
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
    const ignored = await shouldIgnoreTurnEnd(task, before.turn, record);
    const expectingOurs = phase.type === "sending" && route !== null && route !== "queue";
    const context = { path: task.memory.transcriptPath ?? "", policy: task.state, expectingOurs };
    const { state: tracker, events: tracked } = CODEX_READER.read(before, record, context);
    // A command from before we watched may have ended with an earlier Codex, which leaves no record.
    if (stale) tracker.leftRunning = undefined;
    const memory: Partial<CodexMemory> = { ...updateHeldPrompts(task, record), tracker };
    // Keep the current wait after a failed compaction, which changes nothing in the conversation.
    const compactionFailedInWait = kind === "compaction" && phase.type === "waiting" && tracked.some(isFailure);
    const blocked = blockedEnding(task, before.turn, record);
    if (blocked) return { events: [{ ...blocked, stale }], memory };
    if (ignored || compactionFailedInWait) return { events: [{ type: "turn-skipped" }], memory };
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
      // Set `movedOn`, because another hook's block, a shell command and a compaction all show that the user has acted.
      events.push(event.type === "turn-skipped" ? { ...event, movedOn: true } : event);
    }
    // Save at the start of the turn whose hook started us, so that an older failure is not announced as new.
    return { events, memory, checkpoint: stale && record.type === "turn-start" && phase.type === "stopped" };
  }

  /**
   * When a queued turn follows a review that met the limit, arms a `holdOnly` wait, so that the messages do not fail
   * too.
   */
  #limitForQueue(turn: TrackedTurn | null): HostEvent[] {
    const limit = this.#unawaitedLimit;
    this.#unawaitedLimit = undefined;
    return limit && turn?.trigger === "queue" ? [{ ...limit, turnId: `${limit.turnId}-queue`, holdOnly: true }] : [];
  }
}
