import { OMP_WORDS } from "../../messages/omp.ts";
import { post } from "../../store/inbox.ts";
import { taskDir } from "../../store/paths.ts";
import { currentLanguage } from "../../store/settings.ts";
import type { OmpContext } from "./api.ts";
import { waitStatus } from "./display.ts";
import { OMP } from "./info.ts";
import { taskIdOf } from "./session.ts";
import { storedWait } from "./stored.ts";

/** Answers `/auto-continue`. It asks through the inbox, as the terminal command does, so any omp may hold the wait. */
export function runCommand(args: string, context: OmpContext): void {
  const language = currentLanguage();
  const words = OMP_WORDS[language];
  const dir = taskDir(OMP, taskIdOf(context.sessionManager));
  const wait = storedWait(dir);
  const type = args.trim().toLowerCase() || "status";
  if (type !== "status" && type !== "retry" && type !== "cancel") {
    context.ui.notify(words.command, "warning");
  } else if (!wait) {
    context.ui.notify(words.nothingArmed, "info");
  } else if (type === "status") {
    context.ui.notify(waitStatus(wait, Date.now(), language), "info");
  } else {
    post(dir, { type });
  }
}

/** Cancels the session's wait in whichever omp holds it, or takes it up next. */
export function cancelStoredWait(taskId: string): void {
  const dir = taskDir(OMP, taskId);
  if (storedWait(dir)) post(dir, { type: "cancel" });
}
