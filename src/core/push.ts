// The push services that we know, which notices an address gets, and when a notice is retried or out of date.
import type { PolicyState } from "./policy/state.ts";
import type { PushEntry } from "./settings/push.ts";
import { SECOND_MS } from "./time.ts";

/** Each service, and the hosts at which it gives out addresses. */
const HOSTS = {
  ntfy: /^ntfy\.sh$/,
  bark: /^api\.day\.app$/,
  serverchan: /^(sctapi\.ftqq\.com|\w+\.push\.ft07\.com)$/,
  feishu: /^open\.(feishu\.cn|larksuite\.com)$/,
  dingtalk: /^oapi\.dingtalk\.(com|io)$/,
  wecom: /^qyapi\.weixin\.qq\.com$/,
  telegram: /^api\.telegram\.org$/,
  slack: /^hooks\.slack(-gov)?\.com$/,
  discord: /^((ptb|canary)\.)?discord(app)?\.com$/,
  webhook: null,
};

export type PushType = keyof typeof HOSTS;
export const PUSH_TYPES = Object.keys(HOSTS) as PushType[];

/** The service that gives out addresses at this host. */
export const serviceAt = (hostname: string): PushType | undefined =>
  PUSH_TYPES.find((type) => HOSTS[type]?.test(hostname));

/**
 * The delays between the attempts at one address. They add up to an hour, not counting time in which the machine
 * sleeps.
 */
export const PUSH_PAUSES_MS = [5, 10, 15, 30, 60, 120, 240, 420, 600, 600, 600, 900].map((s) => s * SECOND_MS);

/** Why a channel did not deliver. `detail` is a status or a code with the service's own words, and holds no secret. */
export interface ChannelFailure {
  kind: "refused" | "redirect" | "unexpected" | "too-large" | "timeout" | "network" | "proxy" | "program";
  detail: string;
}

/**
 * Whether an address wants a notice. By default it wants all except those which only say that work goes on by itself,
 * now or at `resumesAt`. A new kind of notice therefore reaches the phone unless it is excluded here.
 */
export function wantsNotice(
  { events = ["default"] }: PushEntry,
  { event, resumesAt }: { event: string; resumesAt?: unknown },
): boolean {
  // Never push the answer to a chat command. It is for the person at the keyboard, and holds tasks' titles.
  if (event === "answer") return false;
  const goesOnByItself = event === "resumed" || event === "wrap-up" || !!resumesAt;
  // `unfinished` is sent in place of `finished`, so whoever waits for that gets it too.
  if (event === "unfinished" && events.includes("finished")) return true;
  return events.includes("all") || events.includes(event) || (events.includes("default") && !goesOnByItself);
}

/**
 * A fingerprint of the task's state, as far as notices describe it. A notice that is still undelivered when this
 * changes is out of date.
 */
export function situationOf({ policy, hostAbsent }: { policy: PolicyState; hostAbsent?: boolean | undefined }): string {
  const { phase, turn, lastFailedTurnId, finishedAtMs } = policy;
  const standing = phase.type === "stopped" ? phase.reason : phase.type;
  const stalled = !!turn?.stall || !!policy.toolWait?.needsUser;
  const waitsForApp = phase.type === "waiting" && !!hostAbsent;
  return JSON.stringify([standing, lastFailedTurnId, finishedAtMs, waitsForApp, !!turn?.awaitsApproval, stalled]);
}
