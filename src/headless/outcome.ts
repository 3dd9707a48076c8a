// What a script and its user are told when a run ends.
import { RUN_WORDS } from "../messages/headless.ts";
import { REASON_ROWS } from "../messages/reasons.ts";
import { describeStop } from "../messages/stops.ts";
import { stopFacts } from "../runtime/announce.ts";
import type { ReadonlyTask } from "../runtime/session.ts";
import { currentLanguage } from "../store/settings.ts";

/** `EX_TEMPFAIL`, which schedulers know as "try again later". */
export const TRY_LATER = 75;

/** A run's last words, and its exit code unless that is the command's own. */
export interface Outcome {
  lines: string[];
  code?: number | undefined;
}

/** The outcome of a run that has left its task as it is now. `interrupted` says that the user pressed Ctrl-C. */
export function outcomeOf({ state, record, host }: ReadonlyTask, interrupted: boolean): Outcome {
  const { phase, failure, finishedAtMs } = state;
  if (finishedAtMs !== undefined) return { lines: [] };
  const language = currentLanguage();
  const byUser = interrupted ? "interrupted" : phase.type === "idle" && failure && "cancelled";
  const reason = phase.type === "stopped" ? phase.reason : byUser;
  if (!reason) return { lines: [RUN_WORDS[language].takenOver] };
  const { cause, wayOn } = describeStop({ ...stopFacts({ ...record, host }), persistent: true, reason }, language);
  return { lines: [cause, wayOn], code: REASON_ROWS[reason].tryLater ? TRY_LATER : undefined };
}
