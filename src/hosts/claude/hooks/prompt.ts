import { type ChatCommand, chatCommandOf } from "../../../core/chat-command.ts";
import { post } from "../../../store/inbox.ts";
import { liveOwner } from "../../../store/owner.ts";
import { taskDir } from "../../../store/paths.ts";
import { loadSettings } from "../../../store/settings.ts";
import { CLAUDE } from "../info.ts";
import { updateRecord } from "../session/watch.ts";
import { storedState } from "../stored.ts";
import { endsInFailure } from "../transcript/look-back.ts";
import { refusePrompt } from "./continuation-filter.ts";
import { followPrompt } from "./follow-turn.ts";
import { conversationOf, type Input } from "./input.ts";
import { answerCommand } from "./job-kit.ts";

const hookEventName = "UserPromptSubmit";

/** Takes back "needs you" at the next prompt, if no watcher is left to see the task go on. */
async function noteMovedOn(input: Input): Promise<void> {
  const dir = taskDir(CLAUDE, input.session_id);
  if (storedState(input.session_id)?.phase.type !== "stopped" || liveOwner(dir)) return;
  post(dir, { type: "prompted" });
  await updateRecord(conversationOf(input));
}

/** With modules off, nothing that can send is started by a prompt. A `retry` with no watcher is then the continuation. */
function isOwnContinuation(command: ChatCommand, { session_id, transcript_path = "" }: Input): boolean {
  const retriesThisTask = command.verb === "retry" && command.operands.length + command.options.length === 0;
  return retriesThisTask && !liveOwner(taskDir(CLAUDE, session_id)) && endsInFailure(transcript_path);
}

/** The UserPromptSubmit hook. Returns its output, or null for a prompt that passes as it is. */
export async function handlePrompt(input: Input): Promise<object | null> {
  const refusal = refusePrompt(input);
  if (refusal) return { decision: "block", reason: refusal };
  // The module is only asking about a continuation. The hook itself runs next.
  if (input.continuation) return null;
  const command = chatCommandOf(input.prompt);
  if (command && !isOwnContinuation(command, input)) {
    const answer = await answerCommand(command, input.session_id);
    // Over a running turn, Claude Code shows only the last line of a hook's answer. The first says what was done.
    const reason =
      input.hook_event_name && storedState(input.session_id)?.turn?.by ? answer.replaceAll("\n", " ") : answer;
    return { decision: "block", reason, hookSpecificOutput: { hookEventName, suppressOriginalPrompt: true } };
  }
  await noteMovedOn(input);
  followPrompt(input);
  return (
    command && { hookSpecificOutput: { hookEventName, additionalContext: loadSettings().settings["limit.message"] } }
  );
}
