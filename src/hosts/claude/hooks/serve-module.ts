import { describeUnfinishedWork } from "../../../messages/chat.ts";
import { CLAUDE_WORDS } from "../../../messages/claude.ts";
import { makeDir } from "../../../store/files.ts";
import { tasksDir } from "../../../store/paths.ts";
import { currentLanguage } from "../../../store/settings.ts";
import { CLAUDE } from "../info.ts";
import type { Message } from "../module/protocol.ts";
import type { Route } from "../session/session.ts";
import { viewOf } from "../session/view.ts";
import { watch } from "../session/watch.ts";
import { needsWatcher } from "../stored.ts";
import { conversationOf, type Input } from "./input.ts";
import { tellModule } from "./job-kit.ts";

const tell = tellModule<Message>;

/** Makes a function that tells the module of each change in a task. */
function createReporter(): Route["show"] {
  let shown = "";
  return (task, cannotStore) => {
    const view = viewOf(task, cannotStore);
    if (JSON.stringify(view) !== shown) tell(view);
    shown = JSON.stringify(view);
  };
}

/** Gives a module that has just loaded what it cannot work out without Node. */
export function greetModule(): void {
  const language = currentLanguage();
  const { commandDescription, menuHint, answered, unwatched, staleContinuation } = CLAUDE_WORDS[language];
  const words = { commandDescription, menuHint, answered, unwatched, staleContinuation };
  tell({ type: "hello", tasksDir: tasksDir(CLAUDE), ...words, unfinishedWork: describeUnfinishedWork(language) });
  // Or the module's first message could create it, open to other users.
  makeDir(tasksDir(CLAUDE));
}

/** Watches a task for the module, which has no Node of its own, and tells it what to show and when to send or interrupt. */
export async function serveModule(input: Input): Promise<void> {
  const { failedAtMs, turnAtMs, restarted } = input;
  const isOpening = failedAtMs === undefined && turnAtMs === undefined;
  if (isOpening && !needsWatcher(input.session_id, input.transcript_path)) return;
  const send = (text: string): void => tell({ type: "send", text });
  const interrupt = (): boolean => {
    tell({ type: "interrupt" });
    return true;
  };
  await watch(
    { ...conversationOf(input), failedAtMs, turnAtMs, reopened: isOpening && !restarted },
    { role: "module", hostPid: process.ppid, send, interrupt, show: createReporter() },
  );
}
