import type { EndReason } from "../inbox-messages.ts";
import type { Engine } from "./engine.ts";

/**
 * Leaves the message that `postEnded` would. Claude Code gives a session's end 1.5 s, and a busy machine can take longer
 * than that to start Node.
 */
export async function leaveEnded($: Engine, taskDir: string, reason: EndReason): Promise<void> {
  const atMs = Date.now();
  const message = { version: 1, atMs, type: "ended", reason };
  try {
    await $.fs.write(`${taskDir}/inbox/${atMs}-module.json`, JSON.stringify(message));
  } catch (error) {
    $.ui.log(`could not leave a message: ${error}`, { to: "debug" });
  }
}
