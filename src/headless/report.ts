// What a run tells its user about each wait and about how it ended. It all goes to stderr, since stdout is the agent's.

import { isLongWait } from "../core/policy/outcomes.ts";
import type { Wait } from "../core/policy/state.ts";
import { plain } from "../core/terminal-text.ts";
import { SECOND_MS } from "../core/time.ts";
import { durationText } from "../messages/clock.ts";
import { RUN_WORDS } from "../messages/headless.ts";
import { describeLooseEnd } from "../messages/loose-ends.ts";
import { REASON_ROWS } from "../messages/reasons.ts";
import { describeStall, describeStop } from "../messages/stops.ts";
import { describeWait } from "../messages/waits.ts";
import { stallFacts, stopFacts } from "../runtime/announce.ts";
import type { ReadonlyTask } from "../runtime/session.ts";
import { isPaused } from "../store/pause.ts";
import { currentLanguage, describeSettingsPause } from "../store/settings.ts";

const CLEAR_LINE = "\r\x1b[K";

/** Writes one line to stderr, with our name in front. */
export function say(text: string): void {
  process.stderr.write(`auto-continue: ${plain(text)}\n`);
}

/** Reports each wait and each stall once. On a terminal it also shows a countdown. */
export class Progress {
  #told = "";
  #toldStall: string | undefined;
  #countdown: NodeJS.Timeout | undefined;

  /** Brings the output up to date with the task. */
  show(task: ReadonlyTask): void {
    const { host, record, clock } = task;
    const { phase, turn } = task.state;
    const stall = turn?.stall?.stamp !== this.#toldStall && stallFacts({ ...record, host });
    this.#toldStall = turn?.stall?.stamp;
    if (stall) {
      const { cause, wayOn } = describeStall(stall, clock.now(), currentLanguage());
      for (const line of [cause, wayOn]) say(line);
    }
    if (phase.type === "waiting") this.#reportWait(phase.wait, task);
    else this.clear();
  }

  #reportWait(wait: Wait, { id, host, clock }: ReadonlyTask): void {
    const heldBy = isPaused() && !wait.forced ? "pause" : undefined;
    const news = `${wait.turnId}:${wait.dueAtMs}:${heldBy}`;
    if (news === this.#told || wait.forced) return;
    this.#told = news;
    this.clear();
    const language = currentLanguage();
    say(describeWait({ hostName: host.name, wait, queued: 0, heldBy }, clock.now(), language).long);
    const mistake = describeSettingsPause(language);
    if (mistake) say(mistake);
    if (isLongWait(wait) || heldBy) say(RUN_WORDS[language].takeOver(id));
    if (process.stderr.isTTY && process.env.TERM !== "dumb" && !heldBy) this.#countDown(wait);
  }

  /** Says that the next process is about to start. */
  resuming(task: ReadonlyTask, wait: Wait): void {
    // Report the wait now if `show` never saw it, which happens when it was due at once.
    if (!this.#told.startsWith(wait.turnId)) this.#reportWait(wait, task);
    this.clear();
    say(RUN_WORDS[currentLanguage()].resuming(task.id));
  }

  /** Takes the countdown off the screen. */
  clear(): void {
    if (this.#countdown) process.stderr.write(CLEAR_LINE);
    clearInterval(this.#countdown);
    this.#countdown = undefined;
  }

  #countDown({ dueAtMs }: Wait): void {
    const language = currentLanguage();
    const draw = (): boolean =>
      process.stderr.write(CLEAR_LINE + RUN_WORDS[language].countdown(durationText(dueAtMs - Date.now(), language)));
    draw();
    this.#countdown = setInterval(draw, SECOND_MS);
  }
}

/** `EX_TEMPFAIL`, which schedulers know as "try again later". */
export const TRY_LATER = 75;

/** The lines to print when a run ends, and its exit code. With no `code`, the agent's own is used. */
interface RunOutcome {
  lines: string[];
  code?: number | undefined;
}

/** Derives a run's outcome from its task's final state. `interrupted` says that the user pressed Ctrl-C. */
export function outcomeOf({ state, record, host }: ReadonlyTask, interrupted: boolean): RunOutcome {
  const { phase, failure, finishedAtMs } = state;
  const language = currentLanguage();
  if (state.looseEnd) return { lines: [describeLooseEnd(state.looseEnd, { hostName: host.name }, language).cause] };
  if (finishedAtMs !== undefined) return { lines: [] };
  const byUser = interrupted ? "interrupted" : phase.type === "idle" && failure && "cancelled";
  const reason = phase.type === "stopped" ? phase.reason : byUser;
  if (!reason) return { lines: [RUN_WORDS[language].takenOver] };
  const { cause, wayOn } = describeStop({ ...stopFacts({ ...record, host }), persistent: true, reason }, language);
  return { lines: [cause, wayOn], code: REASON_ROWS[reason].tryLater ? TRY_LATER : undefined };
}
