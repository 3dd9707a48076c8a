// The part of `auto-continue run` that is loaded once the agent has started.
import type { Agent } from "../headless/agent.ts";
import type { ListRequest, RunRequest } from "../headless/request.ts";
import { superviseRun, takeReservation } from "../headless/supervise.ts";
import { runHostNamed } from "../hosts/registry.ts";

export { refuse, reportNotStarted } from "../headless/supervise.ts";

/** Reserves a task until this process ends. Returns false if another run has it. */
export const reserve = async ({ agent }: RunRequest, id: string): Promise<boolean> =>
  (await takeReservation(runHostNamed(agent), id)) !== null;

export const supervise = (agent: Agent): Promise<void> => superviseRun(agent, runHostNamed(agent.request.agent));

/** Shows a list's prompts, for a `--dry-run` with no agent's command. */
export const preview = async (list: ListRequest): Promise<void> =>
  (await import("../headless/backlog/work.ts")).previewBacklog(list);

/** Works through a list of prompts, for `--each`. */
export const work = async (request: RunRequest, list: ListRequest, newRequest: () => RunRequest): Promise<void> =>
  (await import("../headless/backlog/work.ts")).runBacklog(list, newRequest, runHostNamed(request.agent));
