import { pendingWait } from "../../../core/policy/state.ts";
import { CLAUDE_WORDS } from "../../../messages/claude.ts";
import { describeReason } from "../../../messages/reasons.ts";
import { describeWait } from "../../../messages/waits.ts";
import { makeDir } from "../../../store/files.ts";
import { tasksDir } from "../../../store/paths.ts";
import { isPaused } from "../../../store/pause.ts";
import { currentLanguage } from "../../../store/settings.ts";
import type { TaskRecord } from "../../../store/task-record.ts";
import { CLAUDE } from "../info.ts";
import type { Message } from "../module/protocol.ts";
import { needsWatcher } from "../stored.ts";
import type { Route } from "../watcher/attached-task.ts";
import { watch } from "../watcher/watch.ts";
import { type Input, sessionOf } from "./input.ts";

function tell(message: Message): void {
  process.stdout.write(`${JSON.stringify(message)}\n`);
}

function statusLine({ policy, queued }: TaskRecord): string | null {
  const wait = pendingWait(policy);
  if (!wait) return null;
  const language = currentLanguage();
  const words = CLAUDE_WORDS[language];
  if (isPaused() && !wait.forced) return words.paused;
  return `${describeWait({ hostName: CLAUDE.name, wait, queued }, Date.now(), language).short} · ${words.howTo}`;
}

/** Makes a function that tells the module of each change in a task. */
function createReporter(): Route["show"] {
  let shown = "";
  let notedAtMs = performance.timeOrigin;
  return (task) => {
    const view: Message = { type: "view", status: statusLine(task.record), failedAtMs: task.hostState.failedAtMs };
    if (JSON.stringify(view) !== shown) tell(view);
    shown = JSON.stringify(view);
    const { phase } = task.state;
    if (phase.type !== "stopped" || phase.atMs <= notedAtMs) return;
    notedAtMs = phase.atMs;
    tell({ type: "note", text: describeReason(phase.reason, currentLanguage()) });
  };
}

/** Gives a module that has just loaded what it cannot work out without Node. */
export function greetModule(): void {
  const { commandDescription, menuHint } = CLAUDE_WORDS[currentLanguage()];
  tell({ type: "hello", tasksDir: tasksDir(CLAUDE), commandDescription, menuHint });
  // Or the module's first message could create it, open to other users.
  makeDir(tasksDir(CLAUDE));
}

/** Watches a task for the module, which has no Node of its own, and tells it what to show and when to send. */
export async function serveModule(input: Input): Promise<void> {
  const { failedAtMs } = input;
  if (failedAtMs === undefined && !needsWatcher(input.session_id)) return;
  const send = (text: string): void => tell({ type: "send", text });
  await watch(
    { ...sessionOf(input), failedAtMs },
    { role: "module", hostPid: process.ppid, send, show: createReporter() },
  );
}
