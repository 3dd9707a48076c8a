import type { GuardState } from "../../../guard/observer.ts";
import { poll, type QuotaSources } from "../../../guard/observer.ts";
import { systemClock } from "../../../runtime/clock.ts";
import { runHelper } from "../app-server/helper.ts";
import { readRateLimits } from "../app-server/rate-limits.ts";
import { readCodexBar } from "./codexbar.ts";
import { GUARDED_CODEX } from "./paths.ts";

const SOURCES: QuotaSources = { "app-server": (binary) => runHelper(binary, readRateLimits), codexbar: readCodexBar };

/** Reads Codex's quota and stores the result. `running` is the program of a running Codex, where one is known. */
export const pollCodex = (running: string | null): Promise<GuardState> =>
  poll(GUARDED_CODEX, SOURCES, running, systemClock);
