// Each plugin's `app.cjs`. A bundle calls one of the exported functions, exports what that returns, and holds only the
// code that it needs (`start` in .ci/bundle-targets.mjs). Each job and export loads its code only when it is called, so
// that a process spends neither time nor memory on the others.
import { basename } from "node:path";
import type { AnswerInChat } from "../core/chat-command.ts";
import type { RunJob } from "../hosts/claude/hooks/script.ts";
import type * as Enforce from "../hosts/codex/guard/enforce.ts";
import type * as LazyHandlers from "../hosts/codex/hooks/lazy-handlers.ts";
import type { ButtonVerb } from "../store/phone.ts";
import type * as RunLoop from "./run-loop.ts";

// Add `getBuiltinModule` to an old Node, where `old-node.cjs` starts the `notify` job to say that Node is too old.
process.getBuiltinModule ??= require;

/** Jobs by name. Each takes the arguments that follow its name. */
type Jobs = Record<string, (...args: string[]) => Promise<unknown>>;

/** Carries out a chat command. Hosts reach it through `loadApp`, since they may not import the CLI. */
const answerInChat: AnswerInChat = async (...args) => (await import("../cli/chat.ts")).answerInChat(...args);

/** Delivers the outbox, or one push that could not be stored there. */
const push = async (unstored?: string): Promise<unknown> => (await import("../phone/sender.ts")).sendPushes(unstored);

/** Looks after the phone's buttons and the alarm. */
const phone = (): Promise<unknown> => import("./listener.ts");

/** Carries out a button's verb on a task, which the listener gives as JSON, and prints the answer. */
const tap = async (verb: string, task: string): Promise<unknown> =>
  process.stdout.write(await (await import("../phone/taps.ts")).carryOut(verb as ButtonVerb, JSON.parse(task)));

/** Runs the job that the command line names, unless another script has loaded this one for its exports. */
function runNamedJob(pluginJobs: Jobs = {}): void {
  const [, script = "", name = "", ...args] = process.argv;
  if (basename(script) !== "app.cjs") return;
  const jobs: Jobs = { push, phone, tap, ...pluginJobs };
  const job = jobs[name];
  if (!job) throw new Error(`This plugin has no job "${name}"`);
  void job(...args);
}

/** Shows a notification for a hook of Codex's, which must not wait for it. */
const notify = async (notification: string): Promise<unknown> =>
  (await import("../hosts/codex/hooks/notifier.ts")).sendNotification(notification);

/** The Codex plugin's. The `auto-continue` command ships in this plugin, so only this one has its code. */
export function codexApp() {
  runNamedJob({
    supervise: async () => (await import("../hosts/codex/supervisor.ts")).superviseWatchers(),
    "stop-server": async (started) => (await import("../hosts/codex/reopen/server.ts")).stopWhenUnused(started),
    notify,
  });
  return {
    answerInChat,
    /** The hook's rare paths. */
    lazyHandlers: (): typeof LazyHandlers => require("../hosts/codex/hooks/lazy-handlers.ts"),
    /** The part of `auto-continue run` that follows the agent once it has started. */
    runLoop: (): typeof RunLoop => require("./run-loop.ts"),
    /** Runs any other command of `auto-continue`. */
    async runCommand(): Promise<void> {
      const { runProgram } = await import("../cli/program.ts");
      runProgram({ serveDashboard: async (port) => (await import("../dashboard/server.ts")).serveDashboard(port) });
    },
  };
}

/** The Codex guard's. */
export function codexGuardApp() {
  const jobs = () => import("../hosts/codex/guard/jobs.ts");
  runNamedJob({
    observe: async () => (await jobs()).observeQuota(),
    continue: async (taskId, turnId, transcriptPath) => (await jobs()).continueTurn(taskId, turnId, transcriptPath),
    notify,
  });
  return {
    answerInChat,
    /** The hook's rare paths. */
    lazyHandlers: (): typeof Enforce => require("../hosts/codex/guard/enforce.ts"),
  };
}

/** The Claude Code plugin's. `runJob` runs a job of `main.cjs`. */
export function claudeApp(): { answerInChat: AnswerInChat; runJob: RunJob } {
  runNamedJob();
  return { answerInChat, runJob: async (...args) => (await import("../hosts/claude/hooks/jobs.ts")).runJob(...args) };
}

/** The Claude Code guard's. The jobs of its `main.cjs` are in `jobs.cjs`. */
export function claudeGuardApp(): { answerInChat: AnswerInChat } {
  runNamedJob();
  return { answerInChat };
}
