// Shows a task inside omp.

import { isLongWait } from "../../core/policy/outcomes.ts";
import { pendingWait, type Reason, type Wait } from "../../core/policy/state.ts";
import { SECOND_MS } from "../../core/time.ts";
import { clockText, durationText } from "../../messages/clock.ts";
import type { Language } from "../../messages/language.ts";
import { OMP_WORDS } from "../../messages/omp.ts";
import { describeReason } from "../../messages/reasons.ts";
import { describeWait } from "../../messages/waits.ts";
import { describeStopInChat } from "../../runtime/announce.ts";
import type { Clock } from "../../runtime/clock.ts";
import type { ReadonlyTask } from "../../runtime/session.ts";
import { isPaused } from "../../store/pause.ts";
import { currentLanguage, describeSettingsPause } from "../../store/settings.ts";
import type { OmpContext } from "./api.ts";
import type { Usage } from "./usage.ts";

const STATUS_KEY = "usage-limit-resume";
const READY_MS = 10 * SECOND_MS;

const isRecheck = (wait: Wait): boolean => wait.type === "limit" && wait.reset.source === "estimate";

/** The status bar's text for an armed wait. */
export function waitStatus(wait: Wait, nowMs: number, language: Language): string {
  const words = OMP_WORDS[language];
  const atMs = wait.dueAtMs;
  // Leave the day out of the time, because the countdown beside it says how far away that is.
  const moment = { atMs, clock: clockText(atMs, atMs, language), left: durationText(atMs - nowMs, language) };
  const status = isRecheck(wait) ? words.recheck(moment) : words.resume(moment);
  return wait.type === "limit" && wait.resetCredits > 0
    ? `${status} • ${words.creditCount(wait.resetCredits)}`
    : status;
}

/** What the user sees of a task in omp: a line in the status bar, and notices in the transcript. */
export class Display {
  readonly #context: OmpContext;
  readonly #time: Clock;
  #status: string | undefined;
  #usage: Usage | null = null;
  /** The failed turn whose wait was announced and has not ended. */
  #announced: string | null = null;
  #showsWait = false;
  #stoppedAtMs = 0;
  #language: Language = currentLanguage();

  constructor(context: OmpContext, clock: Clock) {
    this.#time = clock;
    this.#context = context;
  }

  /** Keeps a usage read for the notices that follow, and with `debug` prints its analysis. */
  read(usage: Usage, debug: boolean): void {
    this.#usage = usage;
    if (!debug) return;
    const earliestMs = usage.quotaStatus === "open" ? usage.atMs : usage.reset?.source === "quota" && usage.reset.atMs;
    const earliest = earliestMs ? new Date(earliestMs).toISOString() : null;
    this.#context.ui.notify(this.#words.analysis(usage.accounts, usage.blocked, earliest, usage.creditCount), "info");
  }

  /** Shows the task's state, and announces what is new in it. `forAccounts` is for a wait on the Codex accounts. */
  show(task: ReadonlyTask, forAccounts: boolean, cannotStore: boolean): void {
    this.#language = currentLanguage();
    const { state } = task;
    const { phase } = state;
    if (phase.type === "waiting" && cannotStore) this.#setStatus(`⚠️ ${describeReason("storage", this.#language)}`);
    else if (phase.type === "waiting") this.#showWait(task, phase.wait, forAccounts);
    else if (this.#showsWait) this.clear();
    this.#showsWait = phase.type === "waiting";
    if (!pendingWait(state)) this.#announced = null;
    if (phase.type === "stopped" && phase.atMs !== this.#stoppedAtMs) {
      this.#stoppedAtMs = phase.atMs;
      this.#showStop(task, phase.reason);
    }
  }

  /** Says that usage is open again, for ten seconds. */
  ready(): void {
    const { ready } = this.#words;
    this.#showsWait = false;
    this.#setStatus(ready);
    this.#context.setTimeout(() => this.#status === ready && this.#setStatus(undefined), READY_MS);
  }

  /** Says whether another omp holds this session's wait. */
  elsewhere(held: boolean): void {
    if (held) this.#setStatus(this.#words.elsewhere);
    else if (this.#showsWait || this.#status === this.#words.elsewhere) this.clear();
    this.#showsWait = false;
    this.#announced = null;
  }

  /** Says that a rate-limited turn is not waited for, since its cause could not be confirmed. */
  unconfirmed(): void {
    this.#warn(this.#words.unconfirmed);
  }

  /** Empties the status bar. */
  clear(): void {
    this.#setStatus(undefined);
  }

  get #words(): (typeof OMP_WORDS)[Language] {
    return OMP_WORDS[this.#language];
  }

  #clock(atMs: number): string {
    return clockText(atMs, this.#time.now(), this.#language);
  }

  #showWait({ host, record }: ReadonlyTask, wait: Wait, forAccounts: boolean): void {
    const words = this.#words;
    const nowMs = this.#time.now();
    const { short, long } = describeWait({ hostName: host.name, wait, queued: record.queued }, nowMs, this.#language);
    const paused = isPaused() && !wait.forced;
    this.#setStatus(
      paused
        ? (describeSettingsPause(this.#language) ?? words.paused)
        : forAccounts
          ? waitStatus(wait, nowMs, this.#language)
          : short,
    );
    if (paused || this.#announced === wait.turnId || !isLongWait(wait) || wait.forced) return;
    this.#announced = wait.turnId;
    const at = this.#clock(wait.dueAtMs);
    if (!forAccounts) this.#warn(long, words.howTo);
    else this.#warn(isRecheck(wait) ? words.armedToRecheck(at) : words.armed(at), words.howTo, ...this.#creditLines());
  }

  #showStop(task: ReadonlyTask, reason: Reason): void {
    const words = this.#words;
    const reset = task.state.failure?.reset;
    if (reason === "reset-too-far" && reset?.source === "quota") {
      this.#setStatus(words.manual(reset.window === "weekly", reset.atMs - this.#time.now()));
      this.#warn(words.refused(this.#clock(reset.atMs)), ...this.#creditLines());
    } else {
      const why = reason === "max-resumes" ? words.gaveUp : describeStopInChat(task, reason);
      this.#warn(words.ended(why), ...(reset ? this.#creditLines() : []));
    }
  }

  #creditLines(): string[] {
    const lines = (this.#usage?.credits ?? []).map(
      ({ account, expiresAtMs }) => `  ${this.#words.credit(account, expiresAtMs ? this.#clock(expiresAtMs) : null)}`,
    );
    return lines.length > 0 ? [this.#words.credits, ...lines] : [];
  }

  /**
   * Shows lines as a warning, so that they are still there in the morning. omp overwrites an `info` notice with the next
   * one.
   */
  #warn(...lines: string[]): void {
    this.#context.ui.notify(lines.join("\n"), "warning");
  }

  #setStatus(text: string | undefined): void {
    if (text !== this.#status) this.#context.ui.setStatus(STATUS_KEY, text);
    this.#status = text;
  }
}
