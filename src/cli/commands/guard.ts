import { existsSync } from "node:fs";
import { join } from "node:path";
import { isFresh } from "../../core/guard.ts";
import { SECOND_MS } from "../../core/time.ts";
import { bypassUntilMs, endBypass } from "../../guard/bypass.ts";
import { globalHooksPath, installGlobalHooks, uninstallGlobalHooks } from "../../guard/global-hooks.ts";
import { heldTasks } from "../../guard/held-tasks.ts";
import type { ObserverMessage } from "../../guard/observer.ts";
import { GUARD_PLUGIN, guardDir } from "../../guard/paths.ts";
import { poll } from "../../guard/poll.ts";
import { readGuardState } from "../../guard/state.ts";
import { currentBlock, isGuardOff, whileBlocked } from "../../guard/wait.ts";
import { clockText } from "../../messages/clock.ts";
import { describeBlock, GUARD_WORDS } from "../../messages/guard.ts";
import { post } from "../../store/inbox.ts";
import { liveOwner } from "../../store/owner.ts";
import { currentLanguage } from "../../store/settings.ts";
import { ensureOwner } from "../../store/spawn-owner.ts";
import { eventually } from "../eventually.ts";
import { quotaLines } from "../overview.ts";
import { quotaViewOf } from "../quota-view.ts";
import { lastCodexBinary } from "../stored-tasks.ts";
import { bypassGuard } from "../switches.ts";
import { plain, print } from "../terminal.ts";

/** Long enough for a read that is under way to time out. */
const OBSERVER_WAIT_MS = 40 * SECOND_MS;

const words = (): (typeof GUARD_WORDS)["en"] => GUARD_WORDS[currentLanguage()];
const observerRuns = (): boolean => liveOwner(guardDir()) !== null;

/** One of the guard plugin's bundles, which the npm package has beside this command's. */
function guardScript(name: string): string {
  const path = join(__dirname, "..", "..", GUARD_PLUGIN, "dist", name);
  if (!existsSync(path))
    throw new Error(`${path} is missing. Run this from the npm package or a clone, not from Codex's plugin cache.`);
  return path;
}

/** `auto-continue guard status` */
export function guardStatus({ json = false }): void {
  const [nowMs, language] = [Date.now(), currentLanguage()];
  const { reading, source, error } = readGuardState();
  const [block, bypassMs, observer] = [currentBlock(null), bypassUntilMs(), observerRuns()];
  const status = block ? "blocked" : reading && isFresh(reading, nowMs) ? "open" : "unknown";
  const held = heldTasks();
  const quota = quotaViewOf(reading, nowMs, language);
  if (json) {
    const [blockedUntil, bypassUntil] = [block?.untilMs, bypassMs].map((atMs) =>
      atMs ? new Date(atMs).toISOString() : null,
    );
    print(
      JSON.stringify(
        { version: 1, status, blockedUntil, bypassUntil, off: isGuardOff(), observer, source, error, quota },
        null,
        2,
      ),
    );
    return;
  }
  if (block) print(describeBlock(block, nowMs, language), words().howTo);
  // Just after a sleep a wait goes on although its reading is stale.
  else if (held[0] && status === "unknown" && !bypassMs && !isGuardOff())
    print(words().holding(held.length, clockText(held[0].untilMs, nowMs, language)), words().howTo);
  else if (bypassMs) print(words().bypassed(clockText(bypassMs, nowMs, language)));
  else print(words()[isGuardOff() ? "off" : status === "open" ? "open" : "unknown"]);
  print(...quotaLines({ quota, guard: null }, language), words().observer(observer));
  if (error) print(words().lastError(plain(error)));
}

/** `auto-continue guard poll`. It fails when no source gives a reading. */
export async function guardPoll(options: { json?: boolean }): Promise<void> {
  const { error } = await poll(lastCodexBinary());
  guardStatus(options);
  if (error) process.exitCode = 1;
}

async function awaitObserver(running: boolean): Promise<void> {
  if (!(await eventually(() => observerRuns() === running, OBSERVER_WAIT_MS)))
    throw new Error(words().observer(!running));
  print(words().observer(running));
}

function startObserver(): void {
  if (!observerRuns()) ensureOwner(guardDir(), guardScript("observer.cjs"), []);
}

/** `auto-continue guard start` */
export function guardStart(): Promise<void> {
  startObserver();
  return awaitObserver(true);
}

/** `auto-continue guard stop` */
export function guardStop(): Promise<void> {
  const owner = liveOwner(guardDir());
  if (owner) post<ObserverMessage>(guardDir(), { type: "stop", pid: owner.pid });
  return awaitObserver(false);
}

/** `auto-continue guard bypass` */
export function guardBypass({ off = false }): void {
  if (off) endBypass();
  print(off ? words().bypassEnded : bypassGuard(currentLanguage()));
}

/** `auto-continue guard wait`. A script may run with no Codex open, so this polls for itself when no observer does. */
export async function guardWait(): Promise<void> {
  const refresh = async (): Promise<void> => {
    if (!isGuardOff() && !observerRuns() && readGuardState().nextPollAtMs <= Date.now()) await poll(lastCodexBinary());
  };
  await refresh();
  let told = false;
  for await (const block of whileBlocked(null)) {
    if (!told) print(describeBlock(block, Date.now(), currentLanguage()));
    told = true;
    await refresh();
  }
}

/** `auto-continue guard install-hook` */
export function guardInstallHook(): void {
  installGlobalHooks(guardScript("hook.cjs"));
  print(words().installed(globalHooksPath()));
}

/** `auto-continue guard uninstall-hook` */
export function guardUninstallHook(): void {
  uninstallGlobalHooks();
  print(words().uninstalled(globalHooksPath()));
}
