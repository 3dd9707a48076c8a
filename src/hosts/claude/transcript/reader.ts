// The one reader of Claude Code's transcripts, for the watcher, `run` and `explain`. It turns entries into the policy's
// events.

import { basename, join } from "node:path";
import * as v from "valibot";
import type { Failure } from "../../../core/failure.ts";
import type { HostEvent } from "../../../core/policy/events.ts";
import { planEvent } from "../../../core/policy/loose-ends.ts";
import { isRevivable, type PolicyState, pendingWait } from "../../../core/policy/state.ts";
import { MINUTE_MS } from "../../../core/time.ts";
import type { ReadContext, TranscriptReader } from "../../../runtime/host.ts";
import type { AwaitedTool } from "../../../runtime/session.ts";
import { listDir, readStored } from "../../../store/files.ts";
import { claudeHome } from "../info.ts";
import { type ClaudeMemory, type ModelActivity, standingAfter } from "../memory.ts";
import { type Entry, hasCommandSettings } from "./entries.ts";
import { earliestSubagentSignAtMs, entryOf, failureAtEnd } from "./look-back.ts";

/**
 * The longest pause that Claude Code's own backoff makes. A longer one is a wait for a limit, and does not count as
 * silence.
 */
const LONGEST_BACKOFF_MS = MINUTE_MS;

/** What is known of the model after one more entry. Undefined between turns. */
function activityAfter(before: ModelActivity | undefined, entry: Entry): ModelActivity | undefined {
  const { atMs: signAtMs } = entry;
  const openCalls = before?.openCalls ?? [];
  const tools = Object.fromEntries(openCalls.map((id) => [id, before?.tools?.[id] ?? "tool"]));
  switch (entry.type) {
    case "prompt":
      return { signAtMs, openCalls: [] };
    case "reply":
      return entry.final
        ? undefined
        : { signAtMs, openCalls: [...openCalls, ...(entry.calls ?? [])], tools: { ...tools, ...entry.tools } };
    case "tool-results":
      return { signAtMs, openCalls: openCalls.filter((id) => !entry.calls.includes(id)), tools };
    case "thinking":
    case "compacted":
    case "empty-reply":
      return before && { signAtMs, openCalls, tools };
    case "request-retry":
      return before && entry.inMs > LONGEST_BACKOFF_MS ? { ...before, pausedUntilMs: signAtMs + entry.inMs } : before;
    case "interrupt":
    case "failure":
    case "turn-end":
      return undefined;
    default:
      return before;
  }
}

/** The stamp of the model's last sign of life, or null if the turn waits on anything else. */
export const modelWaitStamp = (activity: ModelActivity | undefined, nowMs: number): string | null =>
  activity?.openCalls.length === 0 && nowMs >= (activity.pausedUntilMs ?? 0) ? String(activity.signAtMs) : null;

/** What is remembered from one entry to the next. A watcher has `turn` in the policy's state, and the rest in its memory. */
type State = Pick<
  ClaudeMemory,
  "replyId" | "emptyReply" | "endsOnTool" | "falseEnding" | "asks" | "leftSubagent" | "model" | "headless" | "standing"
> &
  Pick<PolicyState, "turn">;
type ReadResult = { change?: Partial<State>; events?: HostEvent[] };

const NO_LAST_REPLY = { emptyReply: undefined, endsOnTool: undefined, falseEnding: undefined, asks: undefined };

/**
 * Ends the turn with a failure. If a command set the turn's model or tools, only the user can choose to go on without
 * them, because a plugin cannot give them to its continuation. A run can.
 */
function failed(state: State, turnId: string, atMs: number, seen: Failure, context: ReadContext): ReadResult {
  const { path, inRun, sinceMs = 0 } = context;
  const stale = atMs < sinceMs;
  const pluginMayContinue = !stale && !inRun && !state.headless && !["needs-person", "permanent"].includes(seen.type);
  const losesSettings = pluginMayContinue && hasCommandSettings(path, atMs);
  const failure: Failure = losesSettings ? { type: "needs-person", cause: "command-settings" } : seen;
  return { change: { ...NO_LAST_REPLY, turn: null }, events: [{ type: "turn-failed", turnId, atMs, failure, stale }] };
}

/** What is wrong with a turn that ends at `atMs` with no reply marked final. */
const failureOfOpenTurn = (state: State, path: string, atMs: number): Failure | null =>
  state.emptyReply ? { type: "empty-reply" } : failureAtEnd(path, atMs, state.falseEnding);

const succeeded = (atMs: number, asks?: boolean): HostEvent => ({
  type: "turn-succeeded",
  atMs,
  ...(asks && { asks }),
});

/** The statuses of the steps that the Task tools keep for the transcript at `path`, each in a file of its own. */
function storedPlan(path: string): string[] {
  const dir = join(claudeHome(), "tasks", basename(path, ".jsonl"));
  // Read only the steps' files. While Claude Code changes one, its lock is a folder beside them.
  const names = listDir(dir).filter((name) => name.endsWith(".json"));
  return names.flatMap((name) => readStored(join(dir, name), v.object({ status: v.string() }))?.status ?? []);
}

/** The oldest tool call of the open turn that has no result yet. */
export function awaitedCall(activity: State["model"], path: string, workingSinceMs?: number): AwaitedTool | null {
  const [stamp] = activity?.openCalls ?? [];
  if (!stamp) return null;
  const on = activity?.tools?.[stamp] ?? "tool";
  return {
    on,
    stamp,
    subagentSignAtMs: on === "subagent" ? earliestSubagentSignAtMs(path, workingSinceMs) : undefined,
  };
}

function readReply(
  { turn, replyId }: State,
  { id, final, falseEnding, asks, atMs }: Entry & { type: "reply" },
): ReadResult {
  const change = { ...NO_LAST_REPLY, replyId: id, falseEnding, asks };
  if (!turn && id === replyId) return { change };
  // Start a turn if none is open. The model is answering, so we must have missed its prompt.
  const started: HostEvent[] = turn ? [] : [{ type: "turn-started", by: "host" }];
  return {
    change: { ...change, turn: final ? null : (turn ?? { by: "host" }) },
    events: [...started, final ? succeeded(atMs, asks) : { type: "progress" }],
  };
}

function readEntry(state: State, entry: Entry, context: ReadContext): ReadResult {
  const { path, policy } = context;
  const { atMs } = entry;
  switch (entry.type) {
    case "prompt": {
      const { headless } = entry;
      // In a run, count every prompt as the user's. A headless prompt is a program's, and there that program passes on the
      // user's.
      const by = context.inRun ? "user" : entry.by;
      return { change: { ...NO_LAST_REPLY, headless, turn: { by } }, events: [{ type: "turn-started", by }] };
    }
    case "reply":
      return readReply(state, entry);
    case "tool-results": {
      const plan = entry.plan === "stored" ? storedPlan(path) : entry.plan;
      return { change: { endsOnTool: true }, events: plan ? [planEvent(plan)] : [] };
    }
    case "interrupt":
      return { change: { turn: null }, events: [{ type: "turn-interrupted" }] };
    case "failure":
      return failed(state, entry.id, atMs, entry.failure, context);
    case "empty-reply":
      return { change: { emptyReply: true } };
    case "turn-end": {
      if (!state.turn?.by) return {};
      const failure = failureOfOpenTurn(state, path, atMs);
      if (failure) return failed(state, entry.id, atMs, failure, context);
      // Neither finish nor continue a turn that ends on a tool's result. It has no final reply, but in Claude Code a hook,
      // a denial or the tool itself has ended it on purpose.
      return {
        change: { turn: null },
        events: [state.endsOnTool ? { type: "turn-skipped" } : succeeded(atMs, state.asks)],
      };
    }
    case "compact-failed": {
      // Ignore a failed compaction while work is unfinished, so that the wait or the reason for stopping stands.
      if (pendingWait(policy) || isRevivable(policy)) return {};
      const failure = { type: "needs-person", cause: entry.type } as const;
      return { events: [{ type: "turn-failed", turnId: entry.id, atMs, failure }] };
    }
    case "compacted":
      return policy.failure?.cause === "compact-failed" ? { events: [{ type: "moved-on", cause: "newer-turn" }] } : {};
    case "model-switched":
      return { events: [{ type: "model-switched" }] };
    default:
      return {};
  }
}

/** Reads Claude Code's transcripts. */
export const CLAUDE_READER: TranscriptReader<State, Entry> = {
  initial: { turn: null, replyId: null, standing: "free" },
  parse: (line, path) => entryOf(path, line),
  read(before, entry, context) {
    const { change, events = [] } = readEntry(before, entry, context);
    const leftSubagent = entry.type === "turn-end" ? entry.leavesSubagent : before.leftSubagent;
    const standing = standingAfter(before.standing, entry);
    return {
      state: { ...before, ...change, standing, leftSubagent, model: activityAfter(before.model, entry) },
      events: standing === "barred" ? [...events, { type: "user-cancelled" }] : events,
    };
  },
  modelWaitStamp: ({ model }, nowMs) => modelWaitStamp(model, nowMs),
  awaitedTool: ({ model }, path, sinceMs) => awaitedCall(model, path, sinceMs),
  asksAtExit: ({ asks }) => !!asks,
  // `failureAtExit` judges the last turn when the process exits, because `claude -p` writes no `turn-end`.
  failureAtExit(state, code, { path, inRun }) {
    const atMs = state.model?.signAtMs;
    if (!(inRun || state.headless) || atMs === undefined || (code !== 0 && !state.emptyReply)) return null;
    const failure = failureOfOpenTurn(state, path, atMs);
    return failure && { type: "turn-failed", turnId: `exit-${atMs}`, atMs, failure };
  },
};
