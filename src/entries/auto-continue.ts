#!/usr/bin/env node
// The installed `auto-continue` command. `run` stands between a script and its agent, so it starts the agent with as
// little code as it can, and loads `app.cjs` while the agent starts up.
import { RunRefusal } from "../core/headless.ts";
import { Agent, outlivesHangUp } from "../headless/agent.ts";
import { type RunRequest, readBareDryRun, readRequest } from "../headless/request.ts";
import { CLAUDE_PLANNER } from "../hosts/claude/headless/plan.ts";
import { CODEX_PLANNER } from "../hosts/codex/run-plan.ts";
import { loadApp } from "../system/app.ts";
import type { codexApp } from "./app.ts";

const app = loadApp<ReturnType<typeof codexApp>>;
const loadRest = () => app().runLoop();

/** Starts the agent. Undefined once a list of prompts has been worked through instead. */
async function start(): Promise<Agent | undefined> {
  const { isatty } = process.getBuiltinModule("node:tty");
  const colour = isatty(2) && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  const read = (): RunRequest => readRequest(process.argv.slice(3), colour, [CODEX_PLANNER, CLAUDE_PLANNER]);
  if (outlivesHangUp) process.on("SIGHUP", () => {});
  const dryRun = readBareDryRun(process.argv.slice(3));
  if (dryRun) return void (await loadRest().preview(dryRun));
  const request = read();
  if (request.each) return void (await loadRest().work(request, request.each, read));
  const { tiedBy, taskId } = request.plan;
  if (tiedBy && taskId && !(await loadRest().reserve(request, taskId))) throw new RunRefusal("in-use", taskId);
  const keepsStdin = request.plan.repeat?.prompt === "-" && !isatty(0);
  return new Agent(request, keepsStdin ? Buffer.concat(await process.stdin.toArray()) : undefined);
}

const [, , command, first] = process.argv;
if (command === "run" && first !== "-h" && first !== "--help") {
  start().then(
    (agent) => agent && loadRest().supervise(agent),
    (error: unknown) =>
      error instanceof RunRefusal ? loadRest().refuse(error.cause, error.subject) : loadRest().reportNotStarted(error),
  );
} else {
  void app().runCommand();
}
