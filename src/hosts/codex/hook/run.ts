import { writeSync } from "node:fs";
import { join } from "node:path";
import { appendEvent } from "../../../store/event-log.ts";
import { isDisabled } from "../../../store/paths.ts";
import { errorText } from "../../../system/errors.ts";
import { notifyOfChatAnswer } from "./chat-answer.ts";
import { type HookInput, readHookInput } from "./input.ts";
import { hookOutput } from "./output.ts";

/** A bundle that is installed beside this one. */
export const siblingPath = (name: string): string => join(__dirname, name);

/** Loads a sibling bundle. A hook's rare paths live in their own, so that the common one does not pay to parse them. */
export const loadSibling = <Module>(name: string): Module => require(siblingPath(name));

/** Text stops the prompt and is shown to the user. `context` lets it run, and reaches the model after it. */
export type HookAnswer = string | { context: string } | null;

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
    const answer = await handle(input);
    if (typeof answer === "string") {
      writeSync(1, hookOutput({ decision: "block", reason: answer }));
      notifyOfChatAnswer(input, answer, fail);
    } else if (answer) {
      writeSync(
        1,
        hookOutput({ hookSpecificOutput: { hookEventName: input.event, additionalContext: answer.context } }),
      );
    }
  } catch (error) {
    fail(error);
  }
}
