// `auto-continue guard …`. `status` and `bypass` are about every agent's guard. The others are about the guard that has an
// observer, which is Codex's.
import { isFresh } from "../../core/guard.ts";
import { plain } from "../../core/terminal-text.ts";
import { SECOND_MS } from "../../core/time.ts";
import { heldTasks } from "../../guard/held-tasks.ts";
import { whileBlocked } from "../../guard/hold.ts";
import { readGuardState } from "../../guard/observer.ts";
import { HOSTS } from "../../hosts/registry.ts";
import { clockText } from "../../messages/clock.ts";
import { describeBlock, GUARD_WORDS } from "../../messages/guard.ts";
import { eventually, systemClock } from "../../runtime/clock.ts";
import { blockFor, bypassUntilMs, isGuardDisabled } from "../../runtime/guard-block.ts";
import { isPaused } from "../../store/pause.ts";
import { latestQuota } from "../../store/quota.ts";
import { currentLanguage } from "../../store/settings.ts";
import { print } from "../../system/terminal.ts";
import {
  type GuardedHost,
  guardsInUse,
  newestReading,
  quotaLines,
  quotaViewOf,
  withAgentName,
} from "../../views/overview.ts";
import { currentTasks } from "../../views/stored-tasks.ts";
import { isoTime } from "../../views/task-view.ts";
import { bypassGuards, restoreGuards } from "../switches.ts";

/** How long to wait for the observer to start or stop. It allows for a quota read under way to time out. */
const OBSERVER_WAIT_MS = 40 * SECOND_MS;

const words = (): (typeof GUARD_WORDS)["en"] => GUARD_WORDS[currentLanguage()];

function observedHost(): GuardedHost {
  const found = HOSTS.find((each): each is GuardedHost => !!each.guard?.observer);
  if (!found) throw new Error("No agent has a guard with an observer.");
  return found;
}

const host = observedHost();
const { guard } = host;

/** What one agent's guard would do now, as JSON fields and as lines of text. */
function statusOf(each: GuardedHost): { fields: object; lines: string[] } {
  const [nowMs, language] = [Date.now(), currentLanguage()];
  const [reading, { source, error }] = [newestReading(each, currentTasks([each])), readGuardState(each.guard)];
  const [bypassMs, active, off] = [bypassUntilMs(each.guard, nowMs), each.guard.isActive(), isGuardDisabled()];
  // An inactive guard counts as idle (not installed, or unable to run) only if it has no observer, which the next
  // prompt would start.
  const idle = !active && !each.guard.observer;
  const block = idle ? null : blockFor(each.guard, reading, nowMs);
  const status = block ? "blocked" : reading && isFresh(reading, nowMs) ? "open" : "unknown";
  // Leave out the holds that began before an open reading, since they end within a second. A pause keeps ours held.
  const openAtMs = status === "open" ? (reading?.atMs ?? 0) : 0;
  const held = heldTasks(each.guard, nowMs).filter(({ sinceMs, ours }) => sinceMs >= openAtMs || (ours && isPaused()));
  const quota = quotaViewOf(each, reading, nowMs, language);

  function headlines(): string[] {
    if (block) return [describeBlock(block, nowMs, language), words().howTo];
    if (bypassMs) return [words().bypassed(clockText(bypassMs, nowMs, language))];
    if (off) return [words().off];
    // Report held tasks even after the reading that held them has gone stale.
    if (held[0]) return [words().holding(held.length, clockText(held[0].untilMs, nowMs, language)), words().howTo];
    return [words()[idle ? "inactive" : status === "open" ? "open" : "unknown"]];
  }
  const [first = "", ...rest] = headlines();
  const observer = each.guard.observer ? active : undefined;
  return {
    fields: {
      status,
      blockedUntil: isoTime(block?.untilMs),
      bypassUntil: isoTime(bypassMs),
      off,
      observer,
      source,
      error,
      quota,
    },
    lines: [
      withAgentName(HOSTS, each, first, language),
      ...rest,
      ...quotaLines({ quotas: quota ? [quota] : [], guards: [] }, language),
      ...(observer === undefined ? [] : [words().observer(observer)]),
      ...(error ? [words().lastError(plain(error))] : []),
    ],
  };
}

/** `auto-continue guard status` */
export function guardStatus({ json = false }): void {
  const inUse = guardsInUse(HOSTS);
  const guards = inUse.map((each) => ({ agent: each.id, ...statusOf(each).fields }));
  if (json) print(JSON.stringify({ version: 1, ...statusOf(host).fields, guards }, null, 2));
  else print(inUse.map((each) => statusOf(each).lines.join("\n")).join("\n\n"));
}

/** `auto-continue guard poll`. It fails when no source gives a reading. */
export async function guardPoll(options: { json?: boolean }): Promise<void> {
  const polled = await guard.observer?.poll();
  guardStatus(options);
  if (polled?.error) process.exitCode = 1;
}

async function awaitObserver(running: boolean): Promise<void> {
  if (!(await eventually(() => guard.isActive() === running, OBSERVER_WAIT_MS)))
    throw new Error(words().observer(!running));
  print(words().observer(running));
}

/** `auto-continue guard start` */
export function guardStart(): Promise<void> {
  guard.observer?.start();
  return awaitObserver(true);
}

/** `auto-continue guard stop` */
export function guardStop(): Promise<void> {
  guard.observer?.stop();
  return awaitObserver(false);
}

/** `auto-continue guard bypass` */
export function guardBypass({ off = false }): void {
  print((off ? restoreGuards : bypassGuards)(currentLanguage()));
}

/** `auto-continue guard wait`. A script may run with no agent open, so this polls for itself when no observer does. */
export async function guardWait(): Promise<void> {
  const refresh = async (): Promise<void> => {
    if (!isGuardDisabled() && !guard.isActive() && readGuardState(guard).nextPollAtMs <= Date.now())
      await guard.observer?.poll();
  };
  await refresh();
  let told = false;
  for await (const block of whileBlocked(guard, () => latestQuota(host), systemClock)) {
    if (!told) print(describeBlock(block, Date.now(), currentLanguage()));
    told = true;
    await refresh();
  }
}

/** `auto-continue guard install-hook` */
export function guardInstallHook(): void {
  if (guard.globalHooks) print(words().installed(guard.globalHooks.install()));
}

/** `auto-continue guard uninstall-hook` */
export function guardUninstallHook(): void {
  if (guard.globalHooks) print(words().uninstalled(guard.globalHooks.uninstall()));
}
