// Work that has not failed, and is not finished either: a question, an open plan, and a tool that the task waits on.
// These are shown always, and need the user only in overnight mode. None of them starts or interrupts a turn.
import type { Settings } from "../settings/schema.ts";
import { MINUTE_MS } from "../time.ts";
import type { Context } from "./context.ts";
import type { Decision, HostEvent, PolicyEvent, TurnAuthor } from "./events.ts";
import { log, noEffects, notify } from "./outcomes.ts";
import { isPersistent } from "./retry.ts";
import { openSteps, type PolicyState, pendingWait } from "./state.ts";

/** In overnight mode, the user is told of the end of work that took longer than this. */
const LONG_WORK_MS = 10 * MINUTE_MS;

const isOvernight = (settings: Settings): boolean => isPersistent(settings) && settings.keepAwake;

/** Makes the event for a plan from its steps' statuses. A step that was given up does not count. */
export function planEvent(statuses: string[]): HostEvent {
  const done = statuses.filter((status) => status === "completed").length;
  const open = statuses.filter((status) => ["pending", "in_progress", "blocked"].includes(status)).length;
  return { type: "plan", steps: { done, total: done + open } };
}

/**
 * When a task whose turn ended at `finishedAtMs` last did anything. The end of a background tool counts, because the
 * agent answers it with a turn a moment later.
 */
export const quietSinceMs = ({ backgroundEndedAtMs = 0 }: PolicyState, finishedAtMs: number): number =>
  Math.max(finishedAtMs, backgroundEndedAtMs);

/**
 * The plan and the start of the work that a new turn belongs to. A prompt begins new work, unless it is typed into a
 * running turn. The agent's own turns and our continuations carry the work on, unless it had come to rest.
 */
export function workAtTurnStart(state: PolicyState, by: TurnAuthor, nowMs: number): Partial<PolicyState> {
  const { turn, steps, toolWait, finishedAtMs = nowMs, workingSinceMs = nowMs } = state;
  const wait = pendingWait(state);
  const isPrompt = !turn?.by && (by === "user" || (by === "queue" && !wait));
  const wasQuiet = !toolWait && nowMs - quietSinceMs(state, finishedAtMs) > MINUTE_MS;
  const hadRested = (wait?.forced && !wait.blocked) || wasQuiet;
  return {
    steps: isPrompt ? undefined : steps,
    toldLooseEnd: by === "host" ? state.toldLooseEnd : undefined,
    workingSinceMs: isPrompt || hadRested ? nowMs : workingSinceMs,
  };
}

/** Sets `announceFinish` if it is overnight, and the work has gone on for `LONG_WORK_MS` by `atMs`. */
const withLongWork = (state: PolicyState, atMs: number, settings: Settings): PolicyState =>
  isOvernight(settings) && atMs - (state.workingSinceMs ?? atMs) > LONG_WORK_MS
    ? { ...state, announceFinish: true }
    : state;

/** Notes what a turn that ended well at `atMs` has left open, and whether the user is to hear of its end. */
export function withLooseEnd(
  before: PolicyState,
  asks: boolean | undefined,
  atMs: number,
  settings: Settings,
): PolicyState {
  const state = withLongWork(before, atMs, settings);
  const steps = openSteps(state.steps);
  if (!asks && !steps) return state;
  // A new watcher first reads the last turn, which may have ended hours before it saw that turn start.
  const isNews = atMs > (state.workingSinceMs ?? atMs) - MINUTE_MS;
  const needsUser = (isNews && isOvernight(settings)) || undefined;
  // Set `told` if the same is open as at the last notice. A timer or a monitor can start a turn every minute all night.
  const last = state.toldLooseEnd;
  const told = (last && last.asks === asks && last.steps?.done === steps?.done) || undefined;
  return { ...state, looseEnd: { asks, steps, needsUser, told } };
}

/** Whether the user is still to be told that the task's work has ended. */
export const owesEndNotice = ({ announceFinish, looseEnd }: PolicyState): boolean =>
  !!announceFinish || (!!looseEnd?.needsUser && !looseEnd.told);

/** Tells the user that the task has finished, or what it has left open. */
export function announceEnd(state: PolicyState): Decision {
  const looseEnd = state.looseEnd && { ...state.looseEnd, told: true };
  return {
    state: { ...state, looseEnd, toldLooseEnd: looseEnd, announceFinish: undefined, workingSinceMs: undefined },
    effects: [notify({ type: looseEnd ? "unfinished" : "finished" })],
  };
}

/**
 * Stores a tool that runs in the background, or that the turn has waited on for `limitMs`. A silent subagent or a late
 * MCP call is reported once in overnight mode. A command is not, because a build may take any time.
 */
export function toolAwaited(
  stored: PolicyState,
  { wait }: Extract<PolicyEvent, { type: "tool-wait" }>,
  limitMs: number,
  { nowMs, settings }: Context,
): Decision {
  const backgroundEnded = stored.toolWait?.background && stored.toolWait.on !== wait?.on;
  const before = backgroundEnded ? { ...stored, backgroundEndedAtMs: nowMs } : stored;
  const isLate = (sinceMs = nowMs): boolean => nowMs - sinceMs >= limitMs;
  const atWork = before.turn?.by ? !before.turn.awaitsApproval : wait?.background && before.finishedAtMs !== undefined;
  if (!wait || !atWork || !(wait.background || isLate(wait.sinceMs)))
    return noEffects(before.toolWait ? { ...before, toolWait: undefined } : before);
  const { on, sinceMs, background } = wait;
  const silent = isLate(wait.silentSinceMs) || undefined;
  const needsUser = (isOvernight(settings) && (silent || on === "mcp")) || undefined;
  const state = background ? withLongWork(before, nowMs, settings) : before;
  const isNews = needsUser && !before.toolWait?.needsUser;
  return {
    state: { ...state, toolWait: { on, sinceMs, background, silent, needsUser } },
    effects: isNews ? [log({ event: "tool-stalled", kind: on }), notify({ type: "stalled" })] : [],
  };
}
