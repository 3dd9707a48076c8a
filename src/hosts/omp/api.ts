// The few members of omp's extension API that we use. Its own types come in a package of over a gigabyte, so they are
// declared here, and the tests on real omp keep them true.

/** The provider whose accounts we wait for. */
export const PROVIDER = "openai-codex";

/** The part of omp's session manager that tells which session is open and how it ends. */
export interface SessionManager {
  getSessionId(): string;
  getCwd(): string;
  getLeafEntry(): unknown;
  getEntry(id: string): unknown;
}

/** What omp hands to each handler. One that is kept from an earlier event stays current. */
export interface OmpContext {
  mode: string;
  model: { provider: string } | undefined;
  sessionManager: SessionManager;
  ui: {
    notify(text: string, level: "info" | "warning"): void;
    setStatus(key: string, text: string | undefined): void;
  };
  isIdle(): boolean;
  /** Ends the open turn, as Esc does. */
  abort(): void;
  hasPendingMessages(): boolean;
  getAsyncJobSnapshot?(): { running: { type: string }[] } | null;
  /** Unlike a raw timer, omp's own cannot end omp by throwing, and is cleared at shutdown. */
  setTimeout(callback: () => void, delayMs: number): unknown;
}

/** The events that we listen to. */
export type OmpEvent =
  | "session_start"
  | "session_switch"
  | "session_branch"
  | "session_shutdown"
  | "input"
  | "agent_start"
  | "agent_end"
  | "turn_start"
  | "message_update"
  | "message_end"
  | "tool_approval_requested"
  | "tool_approval_resolved"
  | "tool_execution_start"
  | "tool_execution_end"
  | "auto_retry_start"
  | "auto_retry_end";

/** What omp hands to an extension's factory. */
export interface OmpApi {
  on(event: OmpEvent, handler: (payload: unknown, context: OmpContext) => Promise<unknown>): void;
  registerCommand(
    name: string,
    command: { description: string; handler(args: string, context: OmpContext): Promise<unknown> },
  ): void;
  sendUserMessage(text: string): void;
}
