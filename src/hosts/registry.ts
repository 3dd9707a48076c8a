// The one list of agents. Hooks must not import it: that would cost them their time budget.
import { type Host, type RunHost, runsHostOf } from "../runtime/host.ts";
import type { Installer } from "../runtime/installer.ts";
import { CLAUDE_HOST } from "./claude/host.ts";
import { CODEX_HOST } from "./codex/host.ts";
import { OMP_HOST } from "./omp/host.ts";

const AGENTS: Host[] = [CODEX_HOST, CLAUDE_HOST, OMP_HOST];

/** Every host whose tasks we continue: each agent, and then each agent's headless runs. */
export const HOSTS: Host[] = [...AGENTS, ...AGENTS.filter(({ run }) => run).map(runsHostOf)];

/** The agent that a `RunPlanner` has named. */
export function runHostNamed(id: string): RunHost {
  const host = AGENTS.find((each): each is RunHost => each.id === id && !!each.run && !!each.transcript);
  if (!host) throw new Error(`No headless runs for ${id}`);
  return host;
}

/** Each agent's installer. Only the bundle that calls this has their code. */
export const loadInstallers = async (): Promise<Installer[]> => [
  (await import("./codex/installer.ts")).codexInstaller(),
  (await import("./claude/installer.ts")).claudeInstaller(),
  (await import("./omp/installer.ts")).ompInstaller(),
];
