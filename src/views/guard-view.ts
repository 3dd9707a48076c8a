import { existsSync } from "node:fs";
import { GUARD_WORDS } from "../messages/guard.ts";
import type { Language } from "../messages/language.ts";
import type { Guard, Host } from "../runtime/host.ts";

/** An agent that can have a quota guard. */
export type GuardedHost = Host & { guard: Guard };

/** The agents whose guard is installed, or has ever run. If there is none, it is the first that can have one. */
export function guardsInUse(hosts: Host[]): GuardedHost[] {
  const guarded = hosts.filter((host): host is GuardedHost => host.guard !== undefined);
  const inUse = guarded.filter(({ guard }) => existsSync(guard.dataDir()) || guard.isActive());
  return inUse.length > 0 ? inUse : guarded.slice(0, 1);
}

/** A sentence about one agent's guard. It names the agent for a user who has several. */
export const aboutGuard = (hosts: Host[], host: Host, text: string, language: Language): string =>
  guardsInUse(hosts).length > 1 ? GUARD_WORDS[language].ofAgent(host.name, text) : text;
