// The `Guard` of the Codex host, through which the commands and views control Codex's quota guard. It reads the quota
// from an app server or from CodexBar.

import { existsSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import type { QuotaReading } from "../../../core/quota.ts";
import { SECOND_MS } from "../../../core/time.ts";
import { type GuardState, type ObserverMessage, poll, type QuotaSources } from "../../../guard/observer.ts";
import { systemClock } from "../../../runtime/clock.ts";
import type { Guard } from "../../../runtime/host.ts";
import { post } from "../../../store/inbox.ts";
import { ensureOwner, liveOwner } from "../../../store/owner.ts";
import { errorCode } from "../../../system/errors.ts";
import { programOutput } from "../../../system/programs.ts";
import { runHelper } from "../app-server/helper.ts";
import { readRateLimits } from "../app-server/requests.ts";
import { GUARD_PLUGIN, GUARDED_CODEX, guardDir } from "../info.ts";
import { lastCodexBinary } from "../memory.ts";
import { globalHooksPath, installGlobalHooks, uninstallGlobalHooks } from "./global-hooks.ts";

const ARGS = ["usage", "--provider", "codex", "--source", "cli", "--format", "json"];
const TIMEOUT_MS = 15 * SECOND_MS;

const WindowSchema = v.nullish(
  v.object({
    usedPercent: v.number(),
    windowMinutes: v.nullish(v.number(), null),
    resetsAt: v.nullish(v.string(), ""),
  }),
);
const OutputSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseTuple([v.object({ usage: v.object({ primary: WindowSchema, secondary: WindowSchema }) })]),
);

/** Reads the quota from CodexBar. Its output names the account, so no error quotes it. */
async function readCodexBar(): Promise<QuotaReading> {
  const atMs = Date.now();
  const stdout = await programOutput(["codexbar", ...ARGS], TIMEOUT_MS).catch((error: unknown) => {
    throw new Error(errorCode(error) === "ENOENT" ? "not installed" : "it failed or timed out");
  });
  const output = v.safeParse(OutputSchema, stdout);
  if (!output.success) throw new Error("its output is not a usage report");
  const { primary, secondary } = output.output[0].usage;
  const windows = [primary, secondary].flatMap((window) =>
    window
      ? [
          {
            usedPercent: window.usedPercent,
            minutes: window.windowMinutes,
            resetsAtMs: Date.parse(window.resetsAt) || null,
          },
        ]
      : [],
  );
  return { atMs, windows, allowed: null, resetCredits: 0 };
}

const SOURCES: QuotaSources = { "app-server": (binary) => runHelper(binary, readRateLimits), codexbar: readCodexBar };

/** Reads Codex's quota and stores the result. `running` is the program of a running Codex, where one is known. */
export const pollCodex = (running: string | null): Promise<GuardState> =>
  poll(GUARDED_CODEX, SOURCES, running, systemClock);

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
