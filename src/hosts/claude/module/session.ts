import type { Engine } from "./engine.ts";
import type { Hello } from "./protocol.ts";

/** What the module's hooks know of the Claude Code that they run in. */
export const session = {
  /** Null while the plugin is switched off, or Node cannot be run. */
  hello: null as Hello | null,
  isTurnRunning: false,
  isDialogOpen: false,
  /** When we ended a stalled turn, until the next prompt. */
  interruptedAtMs: 0,
};

/** The fields by which a hook's input names its session. */
export interface SessionInput {
  session_id: string;
  transcript_path: string;
  cwd: string;
}

/** The open session, as a job's input. */
export async function sessionInput($: Engine): Promise<SessionInput> {
  const [session_id, info, cwd] = await Promise.all([$.session.id(), $.session.info(), $.session.cwd()]);
  return { session_id, transcript_path: info.transcriptPath, cwd };
}
