// Follows omp's turns through its events: who started each, whether it waits on its model or a tool, and how it and its
// subagents ended.

import * as v from "valibot";
import type { Failure } from "../../core/failure.ts";
import { byStatus, classifyError, transient } from "../../core/failures/classify.ts";
import { failureAmongSubagents, failureInReply, questionIn, type SubagentRun } from "../../core/failures/endings.ts";
import type { HostEvent, TurnAuthor } from "../../core/policy/events.ts";
import { planEvent } from "../../core/policy/loose-ends.ts";
import type { ToolKind } from "../../core/policy/state.ts";
import type { UserRule } from "../../core/settings/schema.ts";
import { MINUTE_MS, SECOND_MS } from "../../core/time.ts";
import type { AwaitedTool } from "../../runtime/session.ts";
import { type OmpContext, type OmpMessage, OmpMessageSchema, PROVIDER } from "./api.ts";

/** What the user has entered takes a moment to become a turn or another session. */
const INPUT_SETTLE_MS = 2 * SECOND_MS;

const AgentEndSchema = v.object({ messages: v.array(v.unknown()), willContinue: v.nullish(v.boolean()) });

const GaveUpSchema = v.object({ success: v.literal(false) });

/** The error that omp gives an empty reply once it has stopped asking again. It then takes that reply out of the session. */
const EMPTY_REPLY = /^Assistant returned .{1,20} after retry cap/;

/** A `message_end` that shows the model at work. */
export const ToolCallSchema = v.object({ message: v.object({ stopReason: v.literal("toolUse") }) });

/** How a turn ended. A failed reply is yet to be explained, and an ending that only looks good to be given an id. */
export type TurnEnd =
  HostEvent | { type: "failed-reply"; reply: OmpMessage } | { type: "false-ending"; failure: Failure };

const isReply = (message: unknown): message is OmpMessage =>
  v.is(OmpMessageSchema, message) && message.role === "assistant";

const ContentSchema = v.object({
  content: v.array(v.object({ text: v.optional(v.string()), textSignature: v.optional(v.string()) })),
});

const textOf = (reply: unknown): string =>
  v.is(ContentSchema, reply) ? reply.content.map(({ text = "" }) => text).join("") : "";

/** Whether a reply's last text is commentary, which omp notes in its signature. */
function isCommentary(reply: OmpMessage): boolean {
  const last = v.is(ContentSchema, reply) ? reply.content.findLast(({ text }) => text) : undefined;
  return !!last?.textSignature?.includes('"phase":"commentary"');
}

/** Tells from omp's events whose turn has started, and how a turn has ended. */
export class Turns {
  #next: TurnAuthor = "host";
  #inputAtMs = 0;
  #ompIsWaiting = false;
  #ompGaveUp = false;
  #isOpen = false;

  /** Notes that the user pressed Enter. */
  input(nowMs: number): void {
    this.#inputAtMs = nowMs;
    if (this.#next !== "us") this.#next = "user";
  }

  /** Whether the user has only just entered something. */
  inputIsSettling(nowMs: number): boolean {
    return nowMs - this.#inputAtMs < INPUT_SETTLE_MS;
  }

  /** Notes that our continuation is on its way. */
  sent(): void {
    this.#next = "us";
  }

  /** Notes that omp has begun a wait of its own. */
  retryStarted(): void {
    this.#ompIsWaiting = true;
    this.#ompGaveUp = false;
  }

  /** Notes that omp's own retries are over, and whether it gave up. */
  retryEnded(payload: unknown): void {
    this.#ompGaveUp = v.is(GaveUpSchema, payload);
  }

  /** Who started the run that begins now. Null if it is omp's own retry of the open turn. */
  started(): TurnAuthor | null {
    const by = this.#isOpen && this.#next === "host" ? null : this.#next;
    this.#next = "host";
    this.#isOpen = true;
    this.#ompIsWaiting = false;
    return by;
  }

  /** How the turn ended, or null while omp goes on with it. */
  ended(payload: unknown): TurnEnd | null {
    const end = v.is(AgentEndSchema, payload) ? payload : null;
    const gaveUp = this.#ompGaveUp;
    this.#ompGaveUp = false;
    // Trust `willContinue` only if omp has not given up. While an async job runs it is set even after a final failure, and
    // that job may never end.
    // A question waits for the user just the same.
    const reply = end?.messages.findLast(isReply);
    const asks = reply?.stopReason === "stop" && questionIn(textOf(reply)) !== null;
    if (end?.willContinue && !gaveUp && !asks) return null;
    this.#isOpen = false;
    if (!reply) return { type: "turn-skipped" };
    // Count a retry that never started as an interrupt. Esc in omp's own wait otherwise looks just like a final failure.
    if (this.#ompIsWaiting || reply.stopReason === "aborted") return { type: "turn-interrupted" };
    if (EMPTY_REPLY.test(reply.errorMessage ?? "")) return { type: "false-ending", failure: { type: "empty-reply" } };
    if (reply.stopReason === "error") return { type: "failed-reply", reply };
    const failure = failureInReply(textOf(reply));
    if (failure) return { type: "false-ending", failure };
    if (asks) return { type: "turn-succeeded", asks };
    if (reply.stopReason === "toolUse")
      return { type: "false-ending", failure: { type: "empty-reply", afterTool: true } };
    return isCommentary(reply)
      ? { type: "false-ending", failure: { type: "empty-reply" } }
      : { type: "turn-succeeded" };
  }
}

/**
 * Says why a turn failed, where usage does not. omp has spent its own retries on a 429 by now, so that is a transient
 * failure like any other, and only persistent mode goes on with it.
 */
export function classifyReply(
  { provider, errorStatus, errorMessage = "" }: OmpMessage,
  atMs: number,
  rules: UserRule[],
): Failure {
  const status = errorStatus ?? null;
  const byFields = status === null ? transient("connection") : byStatus(status);
  const failure = classifyError(
    { status, code: "", text: errorMessage, shown: errorMessage, atMs, byFields, certain: false },
    rules,
  );
  // Leave a Codex usage limit unconfirmed. The error speaks for one account, and only a usage read says that all are
  // exhausted.
  return provider === PROVIDER && failure.type === "usage-limit" ? transient("usage-unconfirmed") : failure;
}

// omp loads the extension again for each subagent, in the same process. Each such copy notes here how its subagent's turn
// ended, for the copy in the terminal to look at when the parent's turn ends.

/** The copies need not share a module, so the runs are kept on the global object. */
const RUNS = Symbol.for("omp-usage-limit-resume.subagent-runs");

const runs = (): Map<string, SubagentRun> | undefined => Reflect.get(globalThis, RUNS);

/** Starts the list anew, for a prompt of the user's or of ours. */
export const forgetSubagents = (): void => void Reflect.set(globalThis, RUNS, new Map());

/** Notes a subagent's last turn. With no terminal in this process, nobody would read it. */
export function noteSubagent(id: string, end: TurnEnd, startedAtMs: number, endedAtMs: number): void {
  const failure = end.type === "failed-reply" ? classifyReply(end.reply, endedAtMs, []) : null;
  runs()?.set(id, { startedAtMs, endedAtMs, failure });
}

/** The failure of a turn that left a subagent's work undone. */
export const failureOfSubagents = (): Failure | null => failureAmongSubagents([...(runs()?.values() ?? [])]);

const ReplySchema = v.object({
  message: v.object({ role: v.literal("assistant"), stopReason: v.optional(v.string()) }),
});

/** Matches omp's own backoff. A longer pause is a wait for a limit, and does not count as silence. */
const BackoffSchema = v.object({ delayMs: v.pipe(v.number(), v.maxValue(MINUTE_MS)) });

/** Tells from omp's events whether the open turn waits on its model. */
export class ModelWaits {
  #waits = false;
  #signsOfLife = 0;
  /** When the last of those came. */
  signAtMs = 0;

  /** The stamp of the model's last sign of life, or null if nothing waits on it. */
  get stamp(): string | null {
    return this.#waits ? String(this.#signsOfLife) : null;
  }

  /** Notes that a request is going out. It may be only another try, so it is no sign of life. */
  requested(): void {
    this.#waits = true;
  }

  /** Notes that a piece of a reply has come, or that a new turn has begun. */
  gotOn(): void {
    this.#signsOfLife++;
    this.signAtMs = Date.now();
  }

  /**
   * Ends the wait when a reply ends. Its tool calls follow, or after a failure omp may ask the user whether to spend a
   * credit.
   */
  messageEnded(payload: unknown): void {
    if (!v.is(ReplySchema, payload)) return;
    this.#waits = false;
    if (payload.message.stopReason !== "error") this.gotOn();
  }

  /** Notes that omp is going to try the request again. */
  retryStarted(payload: unknown): void {
    this.#waits = v.is(BackoffSchema, payload);
  }
}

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
