// What all routes have in common. A route is one way to get a continuation to Codex: the CLI's socket, Desktop's pipe,
// or the queue.

import * as v from "valibot";
import type { Settings } from "../../core/settings/schema.ts";
import { describeUnansweredMessages } from "../../messages/chat.ts";
import { unlessMissing } from "../../store/files.ts";
import { currentLanguage } from "../../store/settings.ts";
import type { TaskRecord } from "../../store/tasks.ts";
import { errorText } from "../../system/errors.ts";
import { withOwningServer } from "./app-server/control-socket.ts";
import { withHelper } from "./app-server/helper.ts";
import { enqueue, listQueue, promptOf, textInput } from "./app-server/requests.ts";
import { talksToOpenAi } from "./config.ts";
import { findDatabase, queuedIds } from "./database.ts";
import { callTool, listTools, messageCall, nativeCall, type ToolCall, withPipe } from "./desktop-pipe.ts";
import type { CodexMemory } from "./memory.ts";
import type { CodexProcess } from "./process.ts";
import { type Rpc, RpcError } from "./rpc.ts";
import { readSessionMeta } from "./transcript/peek.ts";
import { OUR_CLIENT_ID, OUR_TRIGGER } from "./transcript/turns.ts";

export const ROUTE_NAMES = ["socket", "pipe-native", "pipe", "queue"] as const;
export type RouteName = (typeof ROUTE_NAMES)[number];

/** The task to be continued, and what decides its route. */
export interface Destination {
  taskId: string;
  cwd: string;
  provider: string;
  host: CodexProcess;
  desktopPipe: Settings["desktopPipe"];
  /** The task's last `/compact` that failed, if any. */
  failedCompactionId?: string;
  /** Tell the model to finish the interrupted work before the unanswered messages that end the conversation. */
  finishFirst?: boolean;
}

/** One continuation. */
interface ContinuationRequest extends Destination {
  failedTurnId: string;
  message: string;
  /** False for a plain retry, which a route may then start without adding `message` to the conversation. */
  needsMessage: boolean;
  /** Called at the last moment before a send. If it says no, the route sends nothing. */
  commit(route: RouteName): Promise<boolean>;
  /** Called with the message's id in Codex's queue, and the ids of earlier ones that cannot be mistaken for it. */
  onQueued?(id: string, unlikeIds: string[]): void;
}

/** What a route did. Only after `unavailable` and `refused` is it certain that another route may be tried. */
export type RouteOutcome =
  | { type: "sent" | "unknown" | "refused"; route: RouteName; detail?: string }
  | { type: "unavailable"; route: RouteName; detail: string }
  | { type: "called-off"; route: RouteName };

export type Route = (request: ContinuationRequest) => Promise<RouteOutcome>;

/** Builds a stored task's `Destination`. */
export function destinationOf({ id, cwd, policy }: TaskRecord, memory: CodexMemory, settings: Settings): Destination {
  const { transcriptPath, tracker, host, failedCompactionId, finishFirstTurnId } = memory;
  const provider =
    tracker.provider ?? (transcriptPath && unlessMissing(() => readSessionMeta(transcriptPath).provider, ""));
  return {
    taskId: id,
    cwd,
    provider: provider ?? "",
    host,
    desktopPipe: settings.desktopPipe,
    failedCompactionId,
    finishFirst: tracker.unseenMessage || finishFirstTurnId === policy.lastFailedTurnId,
  };
}

/** JSON-RPC's codes for a request that was turned down before it was acted on. */
const REJECTED_CODES = [-32600, -32601, -32602];

const isRejection = (error: unknown): boolean =>
  error instanceof RpcError && (REJECTED_CODES.includes(error.code) || error.message.includes("EmptyInput"));

/** Calls `request.commit`, then `send`. It never throws, so any error that a route catches is from before the send. */
export async function attempt(
  request: ContinuationRequest,
  route: RouteName,
  send: () => Promise<RouteOutcome | undefined>,
): Promise<RouteOutcome> {
  if (!(await request.commit(route).catch(() => false))) return { type: "called-off", route };
  try {
    return (await send()) ?? { type: "sent", route };
  } catch (error) {
    return { type: isRejection(error) ? "refused" : "unknown", route, detail: errorText(error) };
  }
}

/** The outcome of a route that failed before it could send. */
export const unavailable =
  (route: RouteName) =>
  (error: unknown): RouteOutcome => ({ type: "unavailable", route, detail: errorText(error) });

// Sends a continuation by the first route that takes it: the CLI's socket, Desktop's pipe, then Codex's queue.

async function sendOverSocket(
  request: ContinuationRequest,
  start: (rpc: Rpc) => Promise<unknown>,
): Promise<RouteOutcome> {
  const outcome = await withOwningServer(request.taskId, request.host.binary, (rpc) =>
    attempt(request, "socket", () => start(rpc).then(() => undefined)),
  ).catch(unavailable("socket"));
  return outcome ?? unavailable("socket")("no shared server has the task");
}

/** Adds a developer note that tells the model to finish the interrupted work first. A refusal is ignored. */
async function sayFinishFirst(rpc: Rpc, threadId: string): Promise<void> {
  const content = [{ type: "input_text", text: describeUnansweredMessages(currentLanguage()) }];
  const items = [{ type: "message", role: "developer", content }];
  await rpc.request("thread/inject_items", { threadId, items }, v.unknown()).catch(() => {});
}

/** Starts a turn in the CLI's shared server. An empty turn adds no message, and a busy task refuses it. */
function bySocket(request: ContinuationRequest): Promise<RouteOutcome> {
  const { taskId: threadId } = request;
  const content = request.needsMessage
    ? { input: textInput(request.message), clientUserMessageId: OUR_CLIENT_ID + request.failedTurnId }
    : { input: [] };
  return sendOverSocket(request, async (rpc) => {
    if (request.finishFirst) await sayFinishFirst(rpc, threadId);
    return rpc.request("turn/start", { threadId, turnTrigger: OUR_TRIGGER, ...content }, v.unknown());
  });
}

/** Runs `/compact` in the CLI's shared server. */
const compactBySocket: Route = (request) =>
  sendOverSocket(request, (rpc) => rpc.request("thread/compact/start", { threadId: request.taskId }, v.unknown()));

// The refusals that prove that nothing was sent, such as "send_message_to_thread received invalid arguments." Others
// have been seen with the message delivered.
const CERTAIN_REFUSAL = /received invalid arguments|thread not found/i;

/** Why text may not go over the pipe, if it may not. Strict providers reject the stored item on every later turn. */
export function pipeTextBan({ desktopPipe, provider, cwd }: Destination): string | null {
  if (desktopPipe === "never") return 'desktopPipe is "never"';
  return desktopPipe === "always" || talksToOpenAi(provider, cwd)
    ? null
    : "the task does not talk to OpenAI's own backend";
}

const targetOf = (request: ContinuationRequest): { threadId: string; turnId: string } => ({
  threadId: request.taskId,
  turnId: request.failedTurnId,
});

function sendOverPipe(rpc: Rpc, request: ContinuationRequest, route: RouteName, call: ToolCall): Promise<RouteOutcome> {
  return attempt(request, route, async () => {
    const { success, text } = await callTool(rpc, call, targetOf(request));
    if (success) return undefined;
    const refusal = CERTAIN_REFUSAL.exec(text)?.[0];
    return { type: refusal ? "refused" : "unknown", route, detail: refusal ?? "the tool reported a failure" };
  });
}

/** Continues over Desktop's pipe: by a native tool where there is one, else by text where that is safe. */
async function byPipe(request: ContinuationRequest): Promise<RouteOutcome> {
  const ban = pipeTextBan(request);
  if (!request.host.pipePath) return unavailable("pipe")("Codex named no Desktop pipe");
  if (ban && request.needsMessage) return unavailable("pipe")(ban);
  return withPipe(request.host.pipePath, async (rpc) => {
    const tools = await listTools(rpc);
    const native = request.needsMessage ? null : nativeCall(tools, targetOf(request));
    const outcome = native && (await sendOverPipe(rpc, request, "pipe-native", native));
    if (outcome && outcome.type !== "refused") return outcome;
    const message = ban ? null : messageCall(tools, targetOf(request), request.message);
    if (message) return sendOverPipe(rpc, request, "pipe", message);
    return outcome ?? unavailable("pipe")(ban ?? "Desktop lists no tool that sends a message");
  }).catch(unavailable("pipe"));
}

/** The ids in the queue's files whose messages no hook can mistake for ours: they have left, or have another text. */
async function unlikeIds(rpc: Rpc, { taskId, message }: ContinuationRequest): Promise<string[]> {
  const database = findDatabase("queue");
  const inFiles = [...new Set(database && queuedIds(database, taskId))];
  const waiting = inFiles.length > 0 ? await listQueue(rpc, taskId) : [];
  return inFiles.filter((id) => !waiting.some((other) => other.id === id && promptOf(other) === message));
}

/** Queues the message. The Codex that has the task looks at its queue every ten seconds. */
export function byQueue(request: ContinuationRequest): Promise<RouteOutcome> {
  return withHelper(request.host.binary, async (rpc) => {
    const unlike = await unlikeIds(rpc, request).catch(() => []);
    return attempt(request, "queue", async () => {
      const id = await enqueue(rpc, request.taskId, OUR_CLIENT_ID + request.failedTurnId, textInput(request.message));
      if (id) request.onQueued?.(id, unlike);
      return undefined;
    });
  }).catch(unavailable("queue"));
}

const ROUTES: Route[] = [bySocket, byPipe, byQueue];

/** Tries each route in turn, moving on only when it is certain that nothing was sent. Null if none took it. */
export async function deliver(
  request: ContinuationRequest,
  report: (outcome: RouteOutcome) => void,
  routes: Route[] = ROUTES,
): Promise<RouteOutcome | null> {
  // Retry a failed `/compact` only by `compactBySocket`, because the other routes would start an ordinary turn.
  const usable = request.failedTurnId === request.failedCompactionId ? [compactBySocket] : routes;
  for (const route of usable) {
    const outcome = await route(request);
    report(outcome);
    if (outcome.type !== "unavailable" && outcome.type !== "refused") return outcome;
  }
  return null;
}
