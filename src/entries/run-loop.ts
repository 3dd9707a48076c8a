// The part of `auto-continue run` that is loaded once the agent has started.
import type { Agent } from "../headless/agent.ts";
import type { ListRequest, RunRequest } from "../headless/request.ts";
import { reserveTask, superviseRun } from "../headless/supervise.ts";
import { runHostNamed } from "../hosts/registry.ts";

export { refuse, reportNotStarted } from "../headless/supervise.ts";

export const reserve = ({ agent }: RunRequest, id: string): Promise<boolean> => reserveTask(runHostNamed(agent), id);

export const supervise = (agent: Agent): Promise<void> => superviseRun(agent, runHostNamed(agent.request.agent));

/** Shows a list's prompts, for a `--dry-run` with no agent's command. */
export const preview = async (list: ListRequest): Promise<void> =>
  (await import("../headless/backlog/work.ts")).previewBacklog(list);

/** Works through a list of prompts, for `--each`. */
export const work = async (request: RunRequest, list: ListRequest, newRequest: () => RunRequest): Promise<void> =>
  (await import("../headless/backlog/work.ts")).runBacklog(list, newRequest, runHostNamed(request.agent));
