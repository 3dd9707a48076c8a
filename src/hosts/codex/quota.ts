// Reads the account's quota for a watcher or a headless run that waits for a usage limit, and decides whether a task
// spends that account. A reading describes the ChatGPT account that Codex is signed in to, so it does not apply to a task
// on a relay or an API key. Only the config and the task's records are read, never a credential.

import { type Fields, fieldsOf } from "../../core/fields.ts";
import type { GuardReading } from "../../core/guard.ts";
import { nextQuotaReadAtMs } from "../../core/policy/limit.ts";
import { activeLimitWait } from "../../core/policy/state.ts";
import { blockingReset, type QuotaReading, type UsageWindow } from "../../core/quota.ts";
import { MINUTE_MS, SECOND_MS } from "../../core/time.ts";
import type { QuotaReader } from "../../runtime/host.ts";
import type { QuotaEvent, ReadonlyTask } from "../../runtime/session.ts";
import { unlessMissing } from "../../store/files.ts";
import { withMutex } from "../../store/lock.ts";
import { quotaPath, readStoredQuota, storeQuota } from "../../store/quota.ts";
import { loadSettings } from "../../store/settings.ts";
import type { TaskRecord } from "../../store/tasks.ts";
import { errorText } from "../../system/errors.ts";
import { runHelper } from "./app-server/helper.ts";
import { readRateLimits } from "./app-server/requests.ts";
import { userConfigs } from "./config.ts";
import { destinationOf } from "./delivery.ts";
import { CODEX } from "./info.ts";
import { codexMemoryOf, type WatchedTask } from "./memory.ts";
import { readSessionMeta } from "./transcript/peek.ts";

const CHATGPT_URL = "https://chatgpt.com";
const OPENAI_API_URL = "https://api.openai.com";
/** A provider with one of these sends a key of its own in place of the sign-in. */
const OWN_KEY_FIELDS = ["env_key", "experimental_bearer_token", "auth"];
/** Two reset times this close count as one: a printed reset has no seconds, and reports differ by a second or so. */
const RESET_MATCH_TOLERANCE_MS = 1.1 * MINUTE_MS;

const originOf = (url: unknown): string | null => (URL.canParse(String(url)) ? new URL(String(url)).origin : null);

/** Reads a setting from the last config that has it. A config's active profile overrides its top level. */
function setting(configs: Fields[], name: string): unknown {
  return configs
    .flatMap((config) => [config, fieldsOf(fieldsOf(config.profiles)[String(config.profile)])])
    .findLast((layer) => layer[name] !== undefined)?.[name];
}

/**
 * Which account a model provider spends, by the config. It is "unknown" when the provider is defined elsewhere, or sends
 * the sign-in to another server: that may be a proxy in front of the plan, or a relay that ignores the sign-in.
 */
export function accountOf(providerId: string): "signed-in" | "other" | "unknown" {
  const configs = userConfigs();
  const id = providerId || String(setting(configs, "model_provider") ?? "openai");
  const defined = configs.map((config) => fieldsOf(config.model_providers)[id]).filter(Boolean);
  const builtIn = {
    requires_openai_auth: true,
    base_url: setting(configs, "openai_base_url") ?? process.env.OPENAI_BASE_URL,
  };
  if (id !== "openai" && defined.length === 0) return "unknown";
  const provider: Fields = Object.assign(id === "openai" ? builtIn : {}, ...defined);
  if (provider.requires_openai_auth !== true || OWN_KEY_FIELDS.some((name) => provider[name])) return "other";
  const planUrls = [CHATGPT_URL, OPENAI_API_URL, setting(configs, "chatgpt_base_url")];
  const origin = originOf(provider.base_url || CHATGPT_URL);
  return origin && planUrls.map(originOf).includes(origin) ? "signed-in" : "unknown";
}

/** Whether one of a reading's windows resets at one of these times. */
const resetsAtOneOf = (windows: UsageWindow[], timesMs: (number | null)[]): boolean =>
  windows.some(({ resetsAtMs }) =>
    timesMs.some((atMs) => resetsAtMs && atMs && Math.abs(resetsAtMs - atMs) < RESET_MATCH_TOLERANCE_MS),
  );

/**
 * Whether a quota reading with these windows is about a task's own account. Where the config cannot tell, the resets
 * that the task's own replies have named must show it.
 */
export function isOnAccount(task: { provider: string; resetsMs: (number | null)[] }, windows: UsageWindow[]): boolean {
  const account = accountOf(task.provider);
  return account === "unknown" ? resetsAtOneOf(windows, task.resetsMs) : account === "signed-in";
}

const TURN_WAIT_MS = 25 * SECOND_MS;

/** A task that asks for the quota: a watcher's, or a headless run's. */
interface QuotaAsker {
  task: Pick<ReadonlyTask, "state" | "clock" | "log">;
  provider(): string;
  /** The resets that the task's own replies have named. */
  resetsMs(): (number | null)[];
  /** The program of the Codex that has the task, if it is known. */
  binary(): string | null;
}

const askerOf = (task: WatchedTask): QuotaAsker => ({
  task,
  provider: () => destinationOf(task.record, task.memory, task.settings).provider,
  resetsMs: () => task.memory.tracker.meters.flatMap((meter) => meter.windows.map(({ resetsAtMs }) => resetsAtMs)),
  binary: () => task.memory.host.binary,
});

/**
 * Makes a check of whether a stored task spends the signed-in account, and not a relay's. Where neither the config nor a
 * stored reading can tell, it is taken to. The config is read once for each provider, since there can be hundreds of tasks.
 */
export function spendsAccount(): (record: TaskRecord) => boolean {
  const accounts = new Map<string, ReturnType<typeof accountOf>>();
  const { settings } = loadSettings();
  const windows = readStoredQuota(CODEX)?.reading?.windows;
  return (record) => {
    const memory = codexMemoryOf(record);
    if (!memory) return true;
    const { provider } = destinationOf(record, memory, settings);
    const account = accounts.get(provider) ?? accountOf(provider);
    accounts.set(provider, account);
    if (account !== "unknown" || !windows) return account !== "other";
    return memory.tracker.meters.some((meter) =>
      resetsAtOneOf(
        windows,
        meter.windows.map(({ resetsAtMs }) => resetsAtMs),
      ),
    );
  };
}

/** The signed-in account's meters in these tasks' replies. Any limit other than "codex" belongs to one model. */
export const accountMeters = (records: TaskRecord[]): GuardReading[] =>
  records
    .filter(spendsAccount())
    .flatMap((record) => codexMemoryOf(record)?.tracker.meters.filter(({ limitId }) => limitId === "codex") ?? []);

/** Whether a reading is about the account whose limit the task has met. */
function isAboutTaskAccount({ task, provider, resetsMs }: QuotaAsker, { windows }: QuotaReading): boolean {
  const wait = activeLimitWait(task.state);
  if (wait?.sawBlocked) return true;
  // A limit that is dated only by its text may be a relay's. Count it as the plan's only if the plan has the same
  // reset.
  if (wait?.reset.source === "message")
    return accountOf(provider()) !== "other" && resetsAtOneOf(windows, [wait.reset.atMs]);
  return isOnAccount({ provider: provider(), resetsMs: resetsMs() }, windows);
}

/** Turns a reading into the policy's event. Another account's reading counts as none. */
function toEvent(asker: QuotaAsker, read: QuotaReading | null): QuotaEvent {
  const reading = read && isAboutTaskAccount(asker, read) ? read : null;
  // Report no reset while `allowed` is true, because a window can stand at 100% with usage still allowed.
  const reset = reading && reading.allowed !== true ? blockingReset(reading.windows, reading.atMs, "quota") : null;
  return { type: "quota", reading, reset };
}

/** The quota as of `notBeforeMs` or later. Tasks take turns, so that one read serves all who ask together. */
async function askQuota(asker: QuotaAsker, notBeforeMs: number): Promise<QuotaEvent> {
  const { task } = asker;
  if (accountOf(asker.provider()) === "other") return toEvent(asker, null);
  const fail = (error: unknown): null => {
    task.log({ event: "quota-unread", detail: errorText(error) });
    return null;
  };
  const reading = await withMutex(quotaPath(CODEX), TURN_WAIT_MS, async () => {
    const stored = readStoredQuota(CODEX);
    if (stored && stored.triedAtMs >= notBeforeMs && stored.triedAtMs <= task.clock.now()) {
      return stored.reading?.atMs === stored.triedAtMs ? stored.reading : null;
    }
    const fresh = await runHelper(asker.binary(), readRateLimits).catch(fail);
    storeQuota(CODEX, fresh);
    return fresh;
  }).catch(fail);
  return toEvent(asker, reading);
}

/** The quota for a watched task, as of `notBeforeMs` or later. */
export const readQuota = (task: WatchedTask, notBeforeMs: number): Promise<QuotaEvent> =>
  askQuota(askerOf(task), notBeforeMs);

/** Returns the next quota event, if any: from a read that is due, or from one that another task has made since. */
export type QuotaNews = (nowMs: number) => Promise<QuotaEvent | null>;

/** Follows the quota for one task. */
function followQuota(asker: QuotaAsker): QuotaNews {
  const { task } = asker;
  // `heardAtMs` is the last reading's own date, not when we got it, because a reading is stored some time after its
  // date.
  let heardAtMs = activeLimitWait(task.state)?.quotaReadAtMs ?? 0;

  function shared(failedAtMs: number, nowMs: number): QuotaEvent | null {
    const reading = readStoredQuota(CODEX)?.reading;
    const isNew = reading && reading.atMs > heardAtMs && reading.atMs >= failedAtMs && reading.atMs <= nowMs;
    if (!isNew) return null;
    heardAtMs = reading.atMs;
    return isAboutTaskAccount(asker, reading) ? toEvent(asker, reading) : null;
  }

  return async (nowMs) => {
    const wait = activeLimitWait(task.state);
    const dueAtMs = nextQuotaReadAtMs(task.state);
    if (!wait || dueAtMs === null) return null;
    const news =
      nowMs >= dueAtMs
        ? await askQuota(asker, Math.max(dueAtMs, nowMs - TURN_WAIT_MS))
        : shared(wait.failedAtMs, nowMs);
    if (news) heardAtMs = news.reading?.atMs ?? nowMs;
    return news;
  };
}

/** Follows the quota for a watched task. */
export const quotaNewsFor = (task: WatchedTask): QuotaNews => followQuota(askerOf(task));

/** Follows the quota for a run of `program`. */
export const newQuotaReader = (task: ReadonlyTask, program: string, transcriptPath: string): QuotaReader =>
  followQuota({
    task,
    provider: () => unlessMissing(() => readSessionMeta(transcriptPath).provider, ""),
    resetsMs: () => [activeLimitWait(task.state)?.reset.atMs ?? null],
    binary: () => program,
  });
