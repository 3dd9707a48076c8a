// The push services, which notices a phone gets, and for how long one is worth delivering.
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

/** The pauses between the attempts at one address. They add up to an hour, which a sleep does not use up. */
export const PUSH_PAUSES_MS = [5, 10, 15, 30, 60, 120, 240, 420, 600, 600, 600, 900].map((s) => s * SECOND_MS);

/** Why a channel did not deliver. `detail` is a status or a code with the service's own words, and holds no secret. */
export interface ChannelFailure {
  kind: "refused" | "redirect" | "unexpected" | "too-large" | "timeout" | "network" | "proxy" | "program";
  detail: string;
}

/**
 * Whether an address gets a notice. By default it gets all but those that only report that work goes on by itself: now,
 * or at `resumesAt`. So a new kind of notice reaches the phone unless it is of that sort.
 */
export function wantsNotice(
  { events = ["default"] }: PushEntry,
  { event, resumesAt }: { event: string; resumesAt?: unknown },
): boolean {
  // The answer to a chat command is for the person at the keyboard, and names tasks by their titles.
  if (event === "answer") return false;
  const goesOnByItself = event === "resumed" || event === "wrap-up" || !!resumesAt;
  return events.includes("all") || events.includes(event) || (events.includes("default") && !goesOnByItself);
}

/** All that a notice can say about where a task stands. Once this changes, the notice is out of date. */
export function situationOf({ policy, hostAbsent }: { policy: PolicyState; hostAbsent?: boolean | undefined }): string {
  const { phase, turn, lastFailedTurnId, finishedAtMs } = policy;
  const standing = phase.type === "stopped" ? phase.reason : phase.type;
  const waitsForApp = phase.type === "waiting" && !!hostAbsent;
  return JSON.stringify([standing, lastFailedTurnId, finishedAtMs, waitsForApp, !!turn?.awaitsApproval, !!turn?.stall]);
}
