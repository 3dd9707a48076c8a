import { writeSync } from "node:fs";
import { chatCommandOf } from "../../../core/chat-command.ts";
import { appendEvent } from "../../../store/event-log.ts";
import { isDisabled } from "../../../store/paths.ts";
import { errorText } from "../../../system/errors.ts";
import { anchorSqliteVariable } from "../sqlite-variable.ts";
import { notifyOfChatAnswer } from "./chat-answer.ts";
import { type HookInput, readHookInput } from "./input.ts";
import { hookOutput } from "./output.ts";

/**
 * Text stops the prompt and is shown to the user. An object lets it run: `context` reaches the model after it, and
 * `warning` is shown to the user.
 */
export type HookAnswer = string | { context?: string; warning?: string } | null;

function outputFor(answer: NonNullable<HookAnswer>, hookEventName: string): string {
  if (typeof answer === "string") return hookOutput({ decision: "block", reason: answer });
  const { warning, context } = answer;
  const hookSpecificOutput = context ? { hookEventName, additionalContext: context } : undefined;
  return hookOutput({ systemMessage: warning, hookSpecificOutput });
}

/** Runs a hook. Whatever goes wrong it exits 0 and prints nothing, and the cause goes to the log in `logDir`. */
export async function runHook(
  logDir: () => string,
  handle: (input: HookInput) => Promise<HookAnswer> | HookAnswer,
): Promise<void> {
  if (isDisabled()) return;
  const fail = (error: unknown): void => appendEvent(logDir(), { event: "hook-error", detail: errorText(error) });
  process.on("uncaughtException", (error) => {
    fail(error);
    process.exit(0);
  });
  try {
    const input = readHookInput();
    anchorSqliteVariable(input.cwd);
    const answer = await handle(input);
    if (answer === null) return;
    writeSync(1, outputFor(answer, input.event));
    const shown = typeof answer === "string" ? answer : answer.warning;
    if (shown && chatCommandOf(input.prompt)) notifyOfChatAnswer(input, shown, fail);
  } catch (error) {
    fail(error);
  }
}
