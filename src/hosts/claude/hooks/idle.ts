// Lets the prompt and Stop hooks end without loading `app.cjs`. They run at every turn, and nearly always do nothing.
// Fields are read by hand, because loading a schema library would use up the hooks' time.
import { existsSync } from "node:fs";
import { chatCommandOf } from "../../../core/chat-command.ts";
import { failureInReply } from "../../../core/failures/endings.ts";
import { fieldsOf } from "../../../core/fields.ts";
import { readJson } from "../../../store/files.ts";
import { isSafeId, recordPath, taskDir } from "../../../store/paths.ts";
import { RUN_ENV } from "../../../store/runs.ts";
import { CLAUDE, subagentsDir } from "../info.ts";
import { FOLLOWED_ENV, recognise } from "../names.ts";

type Fields = Record<string, unknown>;

/**
 * Whether this is `claude -p` or a program on the Agent SDK. Those end with their turn, and their caller handles a
 * failure.
 */
const isHeadless = (): boolean => !!(process.env.CLAUDE_CODE_ENTRYPOINT?.startsWith("sdk") || process.env[RUN_ENV]);

/** Whether a prompt is no continuation or command, the module follows its turn, and it has no "needs you" to take back. */
function isPlainPrompt({ session_id: id, prompt }: Fields): boolean {
  if (typeof id !== "string" || !isSafeId(id) || typeof prompt !== "string") return false;
  if (process.env[FOLLOWED_ENV] !== id || recognise(prompt) || chatCommandOf(prompt)) return false;
  const { policy } = fieldsOf(readJson(recordPath(taskDir(CLAUDE, id))));
  return fieldsOf(fieldsOf(policy).phase).type !== "stopped";
}

/** Whether a turn has ended with a real answer, in a conversation that has had no subagent. */
function isPlainEnding({ agent_id, last_assistant_message: reply, transcript_path: path }: Fields): boolean {
  if (agent_id || !reply || typeof reply !== "string" || typeof path !== "string") return false;
  return !failureInReply(reply) && !existsSync(subagentsDir(path));
}

/** Whether it is certain that a job would do nothing. Input that cannot be read is left for the job to report. */
export function hasNothingToDo(job: string, json: string): boolean {
  if (isHeadless()) return job !== "meter-place";
  let input: Fields;
  try {
    input = fieldsOf(JSON.parse(json));
  } catch {
    return false;
  }
  if (input.hook_event_name === "UserPromptSubmit") return isPlainPrompt(input);
  return input.hook_event_name === "Stop" && isPlainEnding(input);
}
