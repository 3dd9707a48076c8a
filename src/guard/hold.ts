// Holds a turn of any agent for as long as the guard blocks, unless the user has bypassed the guard.

import { type Block, createBlockCheck, type GuardReading, guardBlock, MAX_HOLD_MS } from "../core/guard.ts";
import type { LogEntry } from "../core/policy/events.ts";
import { windowName } from "../core/quota.ts";
import { HOUR_MS, MINUTE_MS, SECOND_MS } from "../core/time.ts";
import { describeBlock, GUARD_WORDS } from "../messages/guard.ts";
import type { GuardWaitFacts } from "../messages/waits.ts";
import type { Clock } from "../runtime/clock.ts";
import { bypassUntilMs, isGuardDisabled, storeBypass } from "../runtime/guard-block.ts";
import type { GuardedAgent } from "../runtime/host.ts";
import { tell } from "../runtime/tell.ts";
import { claim } from "../store/claims.ts";
import { appendEvent } from "../store/event-log.ts";
import { isPaused } from "../store/pause.ts";
import { currentLanguage, loadSettings } from "../store/settings.ts";
import { forgetHold, HOLD_STALE_MS, heldTasks, recordHold } from "./held-tasks.ts";
import { isCancelled } from "./hook-files.ts";

/** Lets everything through until the reset, or for one window's length when no reset is known. Returns the end. */
export function startBypass(guard: GuardedAgent, reading: GuardReading | null, nowMs: number): number {
  const { settings } = loadSettings();
  const resetsAtMs = reading?.windows.find(({ minutes }) => windowName(minutes) === "5-hour")?.resetsAtMs ?? 0;
  const windowEndMs =
    resetsAtMs > nowMs ? resetsAtMs + settings["guard.bufferSeconds"] * SECOND_MS : nowMs + 5 * HOUR_MS;
  // Cover the current holds too, because a hold can outlast the reading that began it.
  const heldUntilMs = heldTasks(guard, nowMs).map((held) => held.untilMs);
  const untilMs = Math.max(windowEndMs, guardBlock(reading, settings, nowMs)?.untilMs ?? 0, ...heldUntilMs);
  storeBypass(guard, untilMs);
  return untilMs;
}

/**
 * The pause between a hold's checks: short at first, while the user may be reacting, and then cheap enough for hours.
 */
const pollMs = (waitedMs: number): number => (waitedMs < 20 * SECOND_MS ? SECOND_MS / 2 : 2 * SECOND_MS);

/**
 * Yields the current block at each poll, until there is none. It decides afresh each time, so a new reading, setting or
 * bypass ends the wait. A pause releases no turn, and keeps holding one that `isOurs` even past the reset.
 */
export async function* whileBlocked(
  guard: GuardedAgent,
  latestReading: () => GuardReading | null,
  clock: Clock,
  isOurs: () => boolean = () => false,
): AsyncGenerator<Block> {
  const sinceMs = clock.now();
  const decide = createBlockCheck(sinceMs, guard.polled);
  for (
    let last: Block | null = null;
    clock.now() - sinceMs < MAX_HOLD_MS && !isGuardDisabled();
    await clock.sleep(pollMs(clock.now() - sinceMs))
  ) {
    const bypassed = bypassUntilMs(guard, clock.now()) !== null;
    const block = bypassed ? null : decide(latestReading(), loadSettings().settings, clock.now());
    last = block ?? (isPaused() && isOurs() ? last : null);
    if (!last) return;
    yield last;
  }
}

const RENEW_MS = HOLD_STALE_MS / 4;

/** A turn that is about to spend quota, as its agent's adapter describes it. */
interface GuardedTurn {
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
  /** Called at each change of the hold, and now and then in between, for an agent whose screen can show it. */
  show?(hold: GuardWaitFacts): void;
}

function notifyOfHold(
  guard: GuardedAgent,
  block: Block,
  taskId: string,
  nowMs: number,
  log: (entry: LogEntry) => void,
): void {
  // Notify only once for each reset, because every held task waits for the same one.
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
      notifyOfHold(guard, block, taskId, nowMs, log);
    }
    recorded = { summary, atMs: nowMs };
  }
  const cancelled = ours && isCancelled(guard, turnId);
  if (!recorded && !cancelled) return "passed";
  forgetHold(guard, clock.now());
  log({ event: cancelled ? "guard-cancelled" : "guard-released", hook, taskId });
  return cancelled ? "cancelled" : "released";
}
