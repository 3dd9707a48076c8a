// A job of three steps for real Codex. Like a model, it picks its next step from the conversation that it is sent.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { textInput } from "../../src/hosts/codex/app-server/requests.ts";
import { reply } from "./provider.ts";
import { until } from "./wait.ts";

export const JOB_DONE = "All three steps are done.";

/** A command that waits for a file. On Windows it needs PowerShell. */
const waitFor = (file) =>
  process.platform === "win32"
    ? `while (-not (Test-Path ${file})) { Start-Sleep -Milliseconds 100 }`
    : `until [ -e ${file} ]; do sleep 0.1; done`;

/** Step 1 runs until `release()`. `before` maps a step, or 4 for the final reply, to replies that come ahead of it. */
export function threeSteps(sandbox, before = {}, toolOptions = {}) {
  const name = crypto.randomUUID().slice(0, 8);
  const path = (suffix) => join(sandbox.project, name + suffix);
  const job = {
    reply(response, request) {
      const isStep = (item) => item.type === "function_call" && item.arguments.includes(name);
      const step = request.input.filter(isStep).length + 1;
      const args = {
        cmd: `echo ${step} >> ${name}.log${step === 1 ? `; ${waitFor(`${name}.go`)}` : ""}`,
        yield_time_ms: 30_000,
        ...toolOptions,
      };
      const next = step > 3 ? reply.ok(JOB_DONE) : reply.tool("exec_command", args);
      (before[step]?.shift() ?? next)(response, request);
    },
    /** The steps that have run, in order. */
    steps: () => (existsSync(path(".log")) ? readFileSync(path(".log"), "utf8").replace(/\D/g, "") : ""),
    started: () => until("step 1", job.steps),
    release: () => writeFileSync(path(".go"), ""),
  };
  return job;
}

/** Starts the job in a new task, and types `texts` into its turn during step 1. */
export async function steeredJob(world, texts, { start = (task) => task.type("work"), before = {} } = {}) {
  const job = threeSteps(world.sandbox, before);
  const task = await world.task(...Array(9).fill(job.reply));
  await start(task);
  await job.started();
  const expectedTurnId = task.records("task_started").at(-1).payload.turn_id;
  for (const text of texts) await task.call("turn/steer", { expectedTurnId, input: textInput(text) });
  job.release();
  return {
    ...job,
    task,
    done: () =>
      until(
        () => `the final reply; the log has:\n${task.events().map(JSON.stringify).join("\n")}`,
        () => task.records("task_complete").some(({ payload }) => payload.last_agent_message === JOB_DONE),
      ),
    /** What the hooks have shown the user. */
    answers: () =>
      world.server.notifications
        .filter(({ method, params }) => method === "hook/completed" && params.threadId === task.id)
        .flatMap(({ params }) => params.run.entries)
        .flatMap(({ kind, text }) => (kind === "context" ? [] : text)),
  };
}
