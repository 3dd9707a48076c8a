// `auto-continue run`. It starts the agent with as little code as it can, and loads the rest while the agent starts up.
import { Refusal } from "../../core/headless.ts";
import { Agent } from "./agent.ts";
import { readRequest } from "./request.ts";
import type * as Supervise from "./supervise.ts";

const loadRest = (): typeof Supervise => require(`${__dirname}/run-loop.cjs`);

async function start(): Promise<Agent> {
  const { isatty } = process.getBuiltinModule("node:tty");
  const colour = isatty(2) && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  const request = readRequest(process.argv.slice(3), colour);
  const keepsStdin = request.plan.repeat?.prompt === "-" && !isatty(0);
  return new Agent(request, keepsStdin ? Buffer.concat(await process.stdin.toArray()) : undefined);
}

start().then(
  (agent) => loadRest().supervise(agent),
  (error: unknown) =>
    error instanceof Refusal ? loadRest().refuse(error.cause, error.subject) : loadRest().reportNotStarted(error),
);
