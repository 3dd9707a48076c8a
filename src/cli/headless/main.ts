// `auto-continue run`. It starts the agent with as little code as it can, and loads the rest while the agent starts up.
import { Refusal } from "../../core/headless.ts";
import { Agent } from "./agent.ts";
import { readRequest } from "./request.ts";
import type * as Supervise from "./supervise.ts";

const loadRest = (): typeof Supervise => require(`${__dirname}/run-loop.cjs`);

try {
  const { NO_COLOR, TERM } = process.env;
  const colour = process.getBuiltinModule("node:tty").isatty(2) && !NO_COLOR && TERM !== "dumb";
  const agent = new Agent(readRequest(process.argv.slice(3), colour));
  void loadRest().supervise(agent);
} catch (error) {
  if (error instanceof Refusal) loadRest().refuse(error.cause, error.subject);
  else loadRest().reportNotStarted(error);
}
