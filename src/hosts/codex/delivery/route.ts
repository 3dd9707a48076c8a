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
  /** The conversation ends in queued messages with no answer, ahead of which the interrupted work is to be finished. */
  finishFirst?: boolean;
}

/** One continuation. */
export interface ContinuationRequest extends Destination {
  failedTurnId: string;
  message: string;
  /** A plain retry needs no message where the route can continue without one. */
  needsMessage: boolean;
  /** Called at the last moment before a send. If it says no, the route sends nothing. */
  commit(route: RouteName): Promise<boolean>;
  /** Told the id that the message has got in Codex's queue, and the ids of earlier ones that cannot be mistaken for it. */
  onQueued?(id: string, unlikeIds: string[]): void;
}

/** What a route did. Only after `unavailable` and `refused` is it certain that another route may be tried. */
export type Outcome =
  | { type: "sent" | "unknown" | "refused"; route: RouteName; detail?: string }
  | { type: "unavailable"; route: RouteName; detail: string }
  | { type: "called-off"; route: RouteName };

export type Route = (request: ContinuationRequest) => Promise<Outcome>;

/** What decides a stored task's route. */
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

/** Makes a route's one sending request. It never throws, so a route's own errors are all from before the send. */
export async function attempt(
  request: ContinuationRequest,
  route: RouteName,
  send: () => Promise<Outcome | undefined>,
): Promise<Outcome> {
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
  (error: unknown): Outcome => ({ type: "unavailable", route, detail: errorText(error) });
