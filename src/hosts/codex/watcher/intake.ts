import * as v from "valibot";
import type { PolicyEvent } from "../../../core/policy/events.ts";
import { closedLimit } from "../../../core/policy/state.ts";
import { SECOND_MS } from "../../../core/time.ts";
import type { TaskLoop } from "../../../runtime/host.ts";
import { readInbox } from "../../../store/inbox.ts";
import { forgetPrompt, keptPrompt } from "../held-prompts.ts";
import { CodexMessageSchema } from "../inbox-messages.ts";
import { clearOutbox } from "../outbox.ts";
import { hasEnded } from "../process/identify.ts";
import { isChatTurn } from "../task-files.ts";
import type { TranscriptRecord } from "../transcript/records.ts";
import { isQueued, kindOfTurn, newTracker, type Turn, track } from "../transcript/turns.ts";
import { completeFailure, type TurnFailed } from "./failed-turn.ts";
import type { Followed } from "./follower.ts";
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

/** Whether the end of a turn changes nothing: our own hook stopped its prompt, or Codex closed while that was held. */
async function leavesNoTrace(task: WatchedTask, turn: Turn | null, record: TranscriptRecord): Promise<boolean> {
  if (record.type !== "turn-end" && record.type !== "turn-abort") return false;
  if (turn?.recorded) return false;
  // Such a turn can even end in an error, that of the automatic compaction before its hook.
  const turnId = record.type === "turn-end" ? record.turnId : turn?.id;
  if (turn?.prompt === "blocked" || (turnId && !turn?.identified && isChatTurn(task.id, turnId))) return true;
  const held = task.hostState.gate?.verdict === "hold" && closedLimit(task.state) !== null;
  return record.type === "turn-abort" && held && isShutdown(task, record.atMs);
}

/** Runs what the transcript shows through the policy, adding what only the watcher can find out. */
export class Intake {
  readonly #task: WatchedTask;
  readonly #loop: TaskLoop;
  /** The turn that was open when the last watcher stopped, if its Codex has ended since. */
  #orphanTurnId: string | undefined;
  /** The usage limit that the last turn met, if that turn gets no wait of its own: a review or a compaction. */
  #unawaitedLimit: TurnFailed | undefined;

  constructor(task: WatchedTask, loop: TaskLoop) {
    this.#task = task;
    this.#loop = loop;
    if (hasEnded(task.hostState.host)) this.#orphanTurnId = task.hostState.tracker.turn?.id;
  }

  async take(news: Iterable<Followed>): Promise<void> {
    const task = this.#task;
    for (const followed of news) {
      if (followed.type === "record") {
        await this.#takeRecord(followed.record, followed.stale);
      } else {
        abandonTurn(task);
        task.hostState.tracker = newTracker();
        task.apply({ type: "cancel", reason: followed.reason });
      }
    }
    if (this.#orphanTurnId && task.hostState.tracker.turn?.id === this.#orphanTurnId) abandonTurn(task);
    this.#orphanTurnId = undefined;
  }

  async #takeRecord(record: TranscriptRecord, stale: boolean): Promise<void> {
    const task = this.#task;
    const { hostState } = task;
    const { tracker, route } = hostState;
    const { turn } = tracker;
    if (record.type === "turn-abort" || record.type === "turn-start") dropOpenPrompt(task);
    if (turn && (record.type === "user-message" || record.type === "turn-end")) forgetPrompt(task.id, turn.id);

    const kind = kindOfTurn(tracker);
    const traceless = await leavesNoTrace(task, turn, record);
    const events = track(tracker, record, task.state.phase.type === "sending" && route !== null && route !== "queue");
    // A compaction that fails changes nothing in the conversation, so the wait of the turn before it stands.
    const failedAside = kind === "compaction" && task.state.phase.type === "waiting" && events.some(isFailure);
    if (traceless || failedAside) return task.apply({ type: "turn-skipped" });

    for (const event of events) {
      if (event.type === "turn-opened") {
        await this.#open(stale);
      } else if (isFailure(event)) {
        const completed = await completeFailure(task, { ...event, stale }, turn, kind);
        this.#unawaitedLimit = completed.unawaitedLimit;
        for (const each of completed.events) task.apply(each);
      } else {
        task.apply(event);
      }
      // Another hook's block, a shell command and a compaction are still the user's doing.
      if (event.type === "turn-skipped") task.apply({ type: "cancel", reason: "newer-turn" });
      if (event.type === "turn-started" && event.by === "us") {
        hostState.goalStatus = null;
        clearOutbox(task.id);
      }
    }
  }

  async #open(stale: boolean): Promise<void> {
    const task = this.#task;
    const save = (): Promise<unknown> => this.#loop.errors.survive("step", () => task.save());
    const limit = this.#unawaitedLimit;
    this.#unawaitedLimit = undefined;
    if (limit && isQueued(task.hostState.tracker.turn)) {
      // The user hears of the failure first. Then a wait keeps the messages behind it from the same limit.
      await save();
      task.apply({ ...limit, turnId: `${limit.turnId}-queue`, holdOnly: true });
    }
    task.apply({ type: "turn-opened" });
    // This turn's hook started us. Saving while it is open keeps an old failure from being announced as news.
    if (stale && task.state.phase.type === "stopped") await save();
  }
}

const isFailure = (event: PolicyEvent): event is TurnFailed => event.type === "turn-failed";
