// Reads Codex's quota for the guard, from an app server or from CodexBar.

import * as v from "valibot";
import type { QuotaReading } from "../../../core/quota.ts";
import { SECOND_MS } from "../../../core/time.ts";
import { type GuardState, poll, type QuotaSources } from "../../../guard/observer.ts";
import { systemClock } from "../../../runtime/clock.ts";
import { errorCode } from "../../../system/errors.ts";
import { programOutput } from "../../../system/programs.ts";
import { runHelper } from "../app-server/helper.ts";
import { readRateLimits } from "../app-server/requests.ts";
import { GUARDED_CODEX } from "../info.ts";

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
