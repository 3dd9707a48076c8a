// What all routes have in common. A route is one way to get a continuation to Codex: the CLI's socket, Desktop's pipe,
// or the queue.

import type { Settings } from "../../../core/settings/schema.ts";
import { unlessMissing } from "../../../store/files.ts";
import type { TaskRecord } from "../../../store/tasks.ts";
import { errorText } from "../../../system/errors.ts";
import type { CodexMemory } from "../memory.ts";
import type { CodexProcess } from "../process.ts";
import { RpcError } from "../rpc.ts";
import { readSessionMeta } from "../transcript/peek.ts";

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
export interface ContinuationRequest extends Destination {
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
