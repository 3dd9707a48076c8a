import type { Settings } from "../../../core/settings/schema.ts";
import type { CodexProcess } from "../process/identify.ts";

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
