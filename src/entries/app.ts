// What every plugin's `app.cjs` has. Each job and export loads its code only when it is called, so that a process
// spends neither time nor memory on the others.
import "../system/old-node-shim.ts";
import { basename } from "node:path";
import type { AnswerInChat } from "../core/chat-command.ts";
import type { ButtonVerb } from "../store/phone.ts";

/** Jobs by name. Each takes the arguments that follow its name. */
type Jobs = Record<string, (...args: string[]) => Promise<unknown>>;

/** Carries out a chat command. Hosts reach it through `loadApp`, since they may not import the CLI. */
export const answerInChat: AnswerInChat = async (...args) => (await import("../cli/chat.ts")).answerInChat(...args);

/** Delivers the outbox, or one push that could not be stored there. */
const push = async (unstored?: string): Promise<unknown> => (await import("../phone/sender.ts")).sendPushes(unstored);

/** Looks after the phone's buttons and the alarm. */
const phone = (): Promise<unknown> => import("./listener.ts");

/** Carries out a button's verb on a task, which the listener gives as JSON, and prints the answer. */
const tap = async (verb: string, task: string): Promise<unknown> =>
  process.stdout.write(await (await import("../phone/taps.ts")).carryOut(verb as ButtonVerb, JSON.parse(task)));

/** Runs the job that the command line names, unless another script has loaded this one for its exports. */
export function runNamedJob(pluginJobs: Jobs = {}): void {
  const [, script = "", name = "", ...args] = process.argv;
  if (basename(script) !== "app.cjs") return;
  const jobs: Jobs = { push, phone, tap, ...pluginJobs };
  const job = jobs[name];
  if (!job) throw new Error(`This plugin has no job "${name}"`);
  void job(...args);
}
