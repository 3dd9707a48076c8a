// The part of `auto-continue run` that is loaded once the agent has started.
import type { Agent } from "../headless/agent.ts";
import type { ListRequest, RunRequest } from "../headless/request.ts";
import { reserveTask } from "../headless/reserve.ts";
import { superviseRun } from "../headless/supervise.ts";
import { HEADLESS_CLAUDE } from "../hosts/claude/headless/transcript.ts";
import type * as CodexQuota from "../hosts/codex/headless/quota.ts";
import { HEADLESS_CODEX } from "../hosts/codex/headless/transcript.ts";
import type { HeadlessAbility } from "../runtime/abilities/headless.ts";

export { refuse, reportNotStarted } from "../headless/supervise.ts";

const loadCodexQuota = (): typeof CodexQuota => require("../hosts/codex/headless/quota.ts");

/** The agents that `run` can follow. The registry would take longer to load. */
const ABILITIES: HeadlessAbility[] = [
  { ...HEADLESS_CODEX, newQuotaReader: (...args) => loadCodexQuota().newQuotaReader(...args) },
  HEADLESS_CLAUDE,
];

/** How to follow the agent that a planner has named. */
function abilityOf(agent: string): HeadlessAbility {
  const ability = ABILITIES.find((each) => each.agent.id === agent);
  if (!ability) throw new Error(`No headless runs for ${agent}`);
  return ability;
}

export const reserve = ({ agent }: RunRequest, id: string): Promise<boolean> => reserveTask(abilityOf(agent).agent, id);

export const supervise = (agent: Agent): Promise<void> => superviseRun(agent, abilityOf(agent.request.agent));

/** Works through a list of prompts, for `--each`. */
export const work = async (request: RunRequest, list: ListRequest, newRequest: () => RunRequest): Promise<void> =>
  (await import("../headless/backlog/work.ts")).workThrough(list, newRequest, abilityOf(request.agent));
