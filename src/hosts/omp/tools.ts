// Tells from omp's events what its tools are doing: the call that a turn waits on, its async jobs, and its to-do list.
import * as v from "valibot";
import type { HostEvent } from "../../core/policy/events.ts";
import { planEvent } from "../../core/policy/loose-ends.ts";
import type { ToolKind } from "../../core/policy/state.ts";
import type { AwaitedTool } from "../../runtime/session.ts";
import type { OmpContext } from "./api.ts";

const CallSchema = v.object({ toolCallId: v.string(), toolName: v.string() });

const TodoSchema = v.object({
  toolName: v.literal("todo"),
  result: v.object({
    details: v.object({ phases: v.array(v.object({ tasks: v.array(v.object({ status: v.string() })) })) }),
  }),
});

/** The event for the to-do list in a tool's result, if it has one. */
export const planIn = (payload: unknown): HostEvent | null =>
  v.is(TodoSchema, payload)
    ? planEvent(payload.result.details.phases.flatMap(({ tasks }) => tasks.map(({ status }) => status)))
    : null;

/** The kind of a tool, or of an async job, by its name. */
function toolKindOf(name: string): ToolKind {
  if (name.startsWith("mcp__")) return "mcp";
  return name === "task" ? "subagent" : name === "bash" || name === "eval" ? "command" : "tool";
}

/** Each subagent's copy of the extension keeps its model's last sign of life here, for as long as it waits on that model. */
const SIGNS = Symbol.for("omp-usage-limit-resume.subagent-signs");

function subagentSigns(): Map<string, number> {
  if (!Reflect.has(globalThis, SIGNS)) Reflect.set(globalThis, SIGNS, new Map());
  return Reflect.get(globalThis, SIGNS);
}

/** Notes when a subagent's model last showed life. Null says that the subagent does not wait on it. */
export function noteSubagentSign(id: string, atMs: number | null): void {
  if (atMs === null) subagentSigns().delete(id);
  else subagentSigns().set(id, atMs);
}

/** The tool calls of the open turn. */
export class ToolCalls {
  readonly #open = new Map<string, string>();
  #betweenRuns = false;

  started(payload: unknown): void {
    if (v.is(CallSchema, payload)) this.#open.set(payload.toolCallId, payload.toolName);
  }

  ended(payload: unknown): void {
    if (v.is(CallSchema, payload)) this.#open.delete(payload.toolCallId);
  }

  /** A run of the agent has begun or ended. While an async job runs, omp keeps the turn open after its run. */
  runChanged(running: boolean): void {
    this.#open.clear();
    this.#betweenRuns = !running;
  }

  /** What the open turn waits on. A subagent comes before a command, which may be a server that never ends. */
  awaited(context: OmpContext): AwaitedTool | null {
    const jobs = context.getAsyncJobSnapshot?.()?.running.map(({ type }) => type) ?? [];
    const job = jobs.includes("task") ? "task" : jobs[0];
    const [stamp, name] = (this.#betweenRuns ? [job, job] : [...this.#open][0]) ?? [];
    if (!stamp || !name) return null;
    // `hub` is the tool by which the model waits for an async job.
    const on = toolKindOf(name === "hub" ? (job ?? name) : name);
    const signs = on === "subagent" ? [...subagentSigns().values()] : [];
    const subagentSignAtMs = signs.length > 0 ? Math.min(...signs) : undefined;
    return { on, stamp, background: this.#betweenRuns || undefined, subagentSignAtMs };
  }
}
