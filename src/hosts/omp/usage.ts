// Reads and analyses `omp usage`, which alone says whether every Codex account is used up, and until when.

import { execFile } from "node:child_process";
import * as v from "valibot";
import type { LogEntry } from "../../core/policy/events.ts";
import { type Reset, windowName } from "../../core/quota.ts";
import { MINUTE_MS, SECOND_MS } from "../../core/time.ts";
import type { Clock } from "../../runtime/clock.ts";
import { errorText } from "../../system/errors.ts";
import { PROVIDER } from "./api.ts";

/** The age past which a report is not trusted. When omp cannot fetch one it serves the last good one, for up to a day. */
const MAX_REPORT_AGE_MS = 5000;
/** A limit can still read as exhausted just after its reset, so for this long it is looked at more often. */
const JUST_RESET_MS = 5 * MINUTE_MS;

const epochMs = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));
const optionalText = v.fallback(v.optional(v.string()), undefined);

const LimitSchema = v.object({
  status: optionalText,
  scope: v.nullish(v.object({ tier: v.nullish(v.string()) })),
  window: v.nullish(v.object({ durationMs: v.nullish(v.number()), resetsAt: v.nullish(epochMs) })),
});

// Credits and names have fallbacks. They are only shown, so a change in their shape must not cost a resume.
const ReportSchema = v.object({
  provider: v.string(),
  fetchedAt: v.number(),
  limits: v.array(LimitSchema),
  resetCredits: v.fallback(
    v.object({
      availableCount: v.pipe(v.number(), v.integer(), v.minValue(0)),
      credits: v.fallback(v.array(v.object({ status: optionalText, expiresAt: optionalText })), []),
    }),
    { availableCount: 0, credits: [] },
  ),
  metadata: v.fallback(v.object({ email: optionalText, accountId: optionalText }), {}),
});

const OutputSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    reports: v.array(ReportSchema),
    accountsWithoutUsage: v.optional(v.array(v.object({ provider: v.string() })), []),
  }),
);

type Report = v.InferOutput<typeof ReportSchema>;

/** A banked reset credit. `account` is often an e-mail address: it is shown, and never stored or logged. */
interface Credit {
  account: string;
  expiresAtMs: number | null;
}

/** What one run of `omp usage --json` says about the Codex accounts. */
export interface Usage {
  /** When the read began. */
  atMs: number;
  /** `open`: some account has headroom. `exhausted`: it is certain that none has. */
  quotaStatus: "open" | "exhausted" | "unknown";
  accounts: number;
  blocked: number;
  /** The earliest moment that any account opens. Null unless the quotaStatus is `exhausted`. */
  reset: Reset | null;
  creditCount: number;
  credits: Credit[];
}

/** When a read began and ended, and how long to leave a limit that has no reset time. */
interface ReadTimes {
  startedAtMs: number;
  nowMs: number;
  recheckMs: number;
}

/** The time to look again at usage that should have opened at `expectedAtMs`, or at no known time. */
export function recheckReset(expectedAtMs: number | null, nowMs: number, recheckMs: number): Reset {
  const soon = expectedAtMs !== null && nowMs - expectedAtMs < JUST_RESET_MS;
  return { atMs: nowMs + (soon ? Math.min(recheckMs, MINUTE_MS) : recheckMs), window: null, source: "estimate" };
}

function limitReset({ window }: Report["limits"][number], { nowMs, recheckMs }: ReadTimes): Reset {
  const atMs = window?.resetsAt ?? null;
  if (atMs === null || atMs <= nowMs) return recheckReset(atMs, nowMs, recheckMs);
  return { atMs, window: windowName(window?.durationMs ? window.durationMs / MINUTE_MS : null), source: "quota" };
}

const byTime = (a: Reset, b: Reset): number => a.atMs - b.atMs;

function accountState(report: Report, times: ReadTimes): Reset | "open" | "unknown" {
  if (report.fetchedAt < times.startedAtMs - MAX_REPORT_AGE_MS) return "unknown";
  // Pick the limits that have no tier. Their window ids are no guide: they follow from the duration, and a plan may lack
  // one.
  const limits = report.limits.filter(({ scope }) => !scope?.tier);
  const resets = limits.filter(({ status }) => status === "exhausted").map((limit) => limitReset(limit, times));
  const usable = limits.some(({ status }) => status === "ok" || status === "warning");
  return resets.sort(byTime).at(-1) ?? (usable ? "open" : "unknown");
}

function creditsOf({ resetCredits, metadata }: Report, index: number): Credit[] {
  if (resetCredits.availableCount === 0) return [];
  const account = metadata.email ?? metadata.accountId ?? `#${index + 1}`;
  const listed = resetCredits.credits.filter(({ status }) => (status ?? "available") === "available");
  if (listed.length === 0) return [{ account, expiresAtMs: null }];
  return listed.map(({ expiresAt }) => ({ account, expiresAtMs: Date.parse(expiresAt ?? "") || null }));
}

/** The result of a read that failed. */
function unknownUsage(atMs: number): Usage {
  return { atMs, quotaStatus: "unknown", accounts: 0, blocked: 0, reset: null, creditCount: 0, credits: [] };
}

/** Analyses the output of `omp usage --json`. Throws, without quoting it, if it has another shape. */
export function analyseUsage(output: string, times: ReadTimes): Usage {
  const parsed = v.safeParse(OutputSchema, output);
  if (!parsed.success) throw new Error(`unexpected output of omp usage at ${v.getDotPath(parsed.issues[0]) ?? "top"}`);
  const reports = parsed.output.reports.filter(({ provider }) => provider === PROVIDER);
  const unreported = parsed.output.accountsWithoutUsage.filter(({ provider }) => provider === PROVIDER);
  const accounts = reports.length + unreported.length;
  const states = reports.map((report) => accountState(report, times));
  const resets = states.filter((state) => typeof state === "object").sort(byTime);
  const reset = (resets.length === accounts && resets[0]) || null;
  const closed = reset ? "exhausted" : "unknown";
  return {
    atMs: times.startedAtMs,
    quotaStatus: states.includes("open") ? "open" : closed,
    accounts,
    blocked: resets.length,
    reset,
    creditCount: reports.reduce((sum, { resetCredits }) => sum + resetCredits.availableCount, 0),
    credits: reports.flatMap(creditsOf),
  };
}

const COMMAND_TIMEOUT_MS = 45 * SECOND_MS;

/** The longest that a read can take. */
export const MAX_READ_MS = 2 * COMMAND_TIMEOUT_MS;

/**
 * The command that starts the omp we run in. PATH may hold another omp or none, and on Windows a `.cmd` file that needs
 * a shell. A compiled omp is its own program: its script is in Bun's virtual file system.
 */
export function ompCommand(execPath: string, script: string | undefined): [string, ...string[]] {
  return script && !/[\\/](\$bunfs|~BUN)[\\/]/.test(script) ? [execPath, script] : [execPath];
}

function runUsage(action: string, signal: AbortSignal): Promise<string> {
  const [program, ...args] = ompCommand(process.execPath, process.argv[1]);
  // Pass `process.env` explicitly. omp adds its profile to that after starting, and the child must read the same accounts.
  const options = { env: process.env, signal, timeout: COMMAND_TIMEOUT_MS, windowsHide: true };
  return new Promise((resolve, reject) => {
    const child = execFile(program, [...args, "usage", action, "--provider", PROVIDER], options, (error, stdout) => {
      // Leave out the error's own message, which quotes stderr and so can name an account.
      if (error) reject(new Error(`omp usage ${action} ended with ${error.signal ?? error.code}`));
      else resolve(stdout);
    });
    child.stdin?.on("error", () => {}).end();
  });
}

/** Reads the accounts' usage afresh. omp caches it across processes for minutes, so the cache is dropped first. */
export async function readUsage(recheckMs: number, signal: AbortSignal): Promise<Usage> {
  const startedAtMs = Date.now();
  await runUsage("invalidate", signal);
  return analyseUsage(await runUsage("--json", signal), { startedAtMs, nowMs: Date.now(), recheckMs });
}

/** Runs usage reads in the background, one at a time, so that a slow one never holds up a command. */
export class UsageReader {
  /** When the last read ended. */
  endedAtMs = 0;
  readonly #read: (signal: AbortSignal) => Promise<Usage>;
  readonly #log: (entry: LogEntry) => void;
  readonly #clock: Clock;
  #running: AbortController | null = null;

  constructor(read: (signal: AbortSignal) => Promise<Usage>, log: (entry: LogEntry) => void, clock: Clock) {
    this.#read = read;
    this.#log = log;
    this.#clock = clock;
  }

  /** Whether a read is under way. */
  get busy(): boolean {
    return this.#running !== null;
  }

  /** Starts a read, unless one is under way. A read that fails gives unknown usage. */
  start(onRead: (usage: Usage) => void): void {
    if (this.#running) return;
    this.#running = new AbortController();
    const { signal } = this.#running;
    const atMs = this.#clock.now();
    const finish = (usage: Usage, detail?: string): void => {
      if (signal.aborted) return;
      const { quotaStatus, accounts, blocked, creditCount } = usage;
      this.#log({ event: "usage-read", verdict: quotaStatus, accounts, blocked, credits: creditCount, detail });
      this.#running = null;
      this.endedAtMs = this.#clock.now();
      onRead(usage);
    };
    this.#read(signal)
      .then(finish, (error) => finish(unknownUsage(atMs), errorText(error)))
      // Catch every error, because an unhandled rejection would end omp.
      .catch((error: unknown) => this.#log({ event: "error", job: "usage", detail: errorText(error) }));
  }

  /** Ends the read and drops its result. */
  stop(): void {
    this.#running?.abort();
    this.#running = null;
  }
}
