// The `Guard` of the Codex host, through which the commands and views control Codex's quota guard.

import { existsSync } from "node:fs";
import { join } from "node:path";
import type { ObserverMessage } from "../../../guard/observer.ts";
import type { Guard } from "../../../runtime/host.ts";
import { post } from "../../../store/inbox.ts";
import { ensureOwner, liveOwner } from "../../../store/owner.ts";
import { GUARD_PLUGIN, GUARDED_CODEX, guardDir } from "../info.ts";
import { lastCodexBinary } from "../memory.ts";
import { globalHooksPath, installGlobalHooks, uninstallGlobalHooks } from "./global-hooks.ts";
import { pollCodex } from "./poll.ts";

/** One of the guard plugin's bundles, which the npm package has beside the command's. */
function guardScript(name: string): string {
  const path = join(__dirname, "..", "..", GUARD_PLUGIN, "dist", name);
  if (!existsSync(path))
    throw new Error(`${path} is missing. Run this from the npm package or a clone, not from Codex's plugin cache.`);
  return path;
}

/** Codex's guard, for the commands and the views. */
export const CODEX_GUARD: Guard = {
  ...GUARDED_CODEX,
  isActive: () => liveOwner(guardDir()) !== null,
  observer: {
    poll: () => pollCodex(lastCodexBinary()),
    start() {
      if (!liveOwner(guardDir())) ensureOwner(guardDir(), guardScript("app.cjs"), ["observe"]);
    },
    stop() {
      const owner = liveOwner(guardDir());
      if (owner) post<ObserverMessage>(guardDir(), { type: "stop", pid: owner.pid });
    },
  },
  globalHooks: {
    install() {
      installGlobalHooks(guardScript("hook.cjs"));
      return globalHooksPath();
    },
    uninstall() {
      uninstallGlobalHooks();
      return globalHooksPath();
    },
  },
};
