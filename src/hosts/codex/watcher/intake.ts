import * as v from "valibot";
import type { PolicyEvent } from "../../../core/policy/events.ts";
import { closedLimit } from "../../../core/policy/state.ts";
import { SECOND_MS } from "../../../core/time.ts";
import { readInbox } from "../../../store/inbox.ts";
import { forgetPrompt, keptPrompt } from "../held-prompts.ts";
import { CodexMessageSchema } from "../inbox-messages.ts";
import { clearOutbox } from "../outbox.ts";
import { isChatTurn } from "../task-files.ts";
import type { TranscriptRecord } from "../transcript/records.ts";
import { newTracker, track } from "../transcript/turns.ts";
import type { Followed } from "./follower.ts";
import { readQuota } from "./quota.ts";
import type { WatchedTask } from "./watched-task.ts";

/** Codex runs SessionEnd this soon after it aborts a turn on its way out. */
const SHUTDOWN_MS = 1.5 * SECOND_MS;

/** Queues up the open turn's held prompt for restoring, if Codex has not recorded it. */
function dropOpenPrompt({ id, hostState }: WatchedTask): void {
  const { turn } = hostState.tracker;
  if (turn && !turn.recorded && keptPrompt(id, turn.id) !== null) hostState.dropped.push(turn.id);
}

/** Closes a turn that will get no last record, because its Codex is gone. */
export function abandonTurn(task: WatchedTask): void {
  dropOpenPrompt(task);
  task.hostState.tracker.turn = null;
  task.apply({ type: "turn-skipped" });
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

/** Adds to an event what only the watcher can find out. */
async function complete(
  task: WatchedTask,
  event: PolicyEvent,
  record: TranscriptRecord,
  stale: boolean,
): Promise<PolicyEvent[]> {
  const { gate } = task.hostState;
  if (event.type === "turn-failed") {
    const undated = event.failure.type === "usage-limit" && !event.failure.reset;
    if (stale || !undated || !task.settings["limit.resume"]) return [{ ...event, stale }];
    return [{ ...event, failure: { type: "usage-limit", reset: (await readQuota(task, event.atMs)).reset } }];
  }
  if (event.type === "turn-skipped" && record.type === "turn-end") {
    const ours = isChatTurn(task.id, record.turnId) || (gate?.turnId === record.turnId && gate.verdict === "block");
    return ours ? [event] : [event, { type: "cancel", reason: "newer-turn" }];
  }
  if (event.type === "turn-interrupted" && gate?.verdict === "hold" && closedLimit(task.state)) {
    return (await isShutdown(task, record.atMs)) ? [{ type: "turn-skipped" }] : [event];
  }
  return [event];
}

async function takeRecord(task: WatchedTask, record: TranscriptRecord, stale: boolean): Promise<void> {
  const { hostState } = task;
  const { turn } = hostState.tracker;
  if (record.type === "turn-abort" || record.type === "turn-start") dropOpenPrompt(task);
  if (turn && (record.type === "user-message" || record.type === "turn-end")) forgetPrompt(task.id, turn.id);

  const expectingOurs = task.state.phase.type === "sending" && hostState.route !== null && hostState.route !== "queue";
  for (const tracked of track(hostState.tracker, record, expectingOurs)) {
    if (tracked.type === "turn-started" && tracked.by === "us") {
      hostState.goalStatus = null;
      clearOutbox(task.id);
    }
    for (const event of await complete(task, tracked, record, stale)) task.apply(event);
  }
}

/** Runs what the transcript shows through the policy. */
export async function takeIn(task: WatchedTask, followed: Followed): Promise<void> {
  if (followed.type === "record") return takeRecord(task, followed.record, followed.stale);
  abandonTurn(task);
  task.hostState.tracker = newTracker();
  task.apply({ type: "cancel", reason: followed.reason });
}
