// Holds one turn of any agent for as long as the guard blocks, and keeps the record of that.
import type { Block, GuardReading } from "../core/guard.ts";
import type { LogEntry } from "../core/policy/events.ts";
import { MINUTE_MS } from "../core/time.ts";
import { describeBlock, GUARD_WORDS } from "../messages/guard.ts";
import type { GuardWaitFacts } from "../messages/waits.ts";
import type { Clock } from "../runtime/clock.ts";
import type { GuardedAgent } from "../runtime/host.ts";
import { tell } from "../runtime/tell.ts";
import { claim } from "../store/claims.ts";
import { appendEvent } from "../store/event-log.ts";
import { isPaused } from "../store/pause.ts";
import { currentLanguage } from "../store/settings.ts";
import { isCancelled } from "./cancelled-turns.ts";
import { forgetHold, HOLD_STALE_MS, recordHold } from "./held-tasks.ts";
import { whileBlocked } from "./wait.ts";

const RENEW_MS = HOLD_STALE_MS / 4;

/** A turn that is about to spend quota, as its agent's adapter describes it. */
export interface GuardedTurn {
  taskId: string;
  turnId: string;
  cwd: string;
  /** The agent's name for the point at which the turn stands, for the log. */
  hook: string;
  latestReading(): GuardReading | null;
  /** Whether it is a continuation that we sent. The task's watcher may learn that only a moment after the hold begins. */
  isOurs(): boolean;
  /** Whether nothing is left to hold, because the agent has ended or the guard has been removed. */
  isAbandoned(): boolean;
  /** Hears of the hold at each change, and now and then, for an agent whose screen can show it. */
  show?(hold: GuardWaitFacts): void;
}

function announce(
  guard: GuardedAgent,
  block: Block,
  taskId: string,
  nowMs: number,
  log: (entry: LogEntry) => void,
): void {
  // Every task waits for the same reset, and one notification is enough.
  if (!claim(guard.dataDir(), `reset-${Math.round(block.resetsAtMs / (10 * MINUTE_MS))}`)) return;
  const language = currentLanguage();
  const { title, howTo } = GUARD_WORDS[language];
  const message = `${describeBlock(block, nowMs, language)}\n${howTo}`;
  const resumesAt = new Date(block.untilMs).toISOString();
  tell({ event: "guard", title: title(guard.agent.name), message, agent: guard.agent.id, taskId, resumesAt }, log);
}

/** Waits for as long as the guard blocks. Only a continuation of ours can be `cancelled`: the user's own turn never is. */
export async function holdTurn(
  guard: GuardedAgent,
  turn: GuardedTurn,
  clock: Clock,
): Promise<"passed" | "released" | "cancelled"> {
  const { taskId, turnId, cwd, hook } = turn;
  const sinceMs = clock.now();
  const log = (entry: LogEntry): void => appendEvent(guard.dataDir(), entry, clock.now());
  let ours = false;
  const isOurs = (): boolean => {
    ours ||= turn.isOurs();
    return ours;
  };
  let recorded: { summary: string; atMs: number } | undefined;
  for await (const block of whileBlocked(guard, turn.latestReading, clock, isOurs)) {
    if ((isOurs() && isCancelled(guard, turnId)) || turn.isAbandoned()) break;
    const { untilMs, usedPercent, window } = block;
    const nowMs = clock.now();
    const paused = ours && isPaused();
    const summary = [untilMs, ours, paused].join();
    if (recorded?.summary === summary && nowMs - recorded.atMs < RENEW_MS) continue;
    recordHold(guard, { taskId, turnId, cwd, sinceMs, untilMs, ours, window, usedPercent }, nowMs);
    turn.show?.({ untilMs, window, usedPercent, paused });
    if (!recorded) {
      log({ event: "guard-waiting", hook, taskId, usedPercent, dueAt: new Date(untilMs).toISOString() });
      announce(guard, block, taskId, nowMs, log);
    }
    recorded = { summary, atMs: nowMs };
  }
  const cancelled = ours && isCancelled(guard, turnId);
  if (!recorded && !cancelled) return "passed";
  forgetHold(guard, clock.now());
  log({ event: cancelled ? "guard-cancelled" : "guard-released", hook, taskId });
  return cancelled ? "cancelled" : "released";
}
