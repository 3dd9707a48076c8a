// A task's history: the milestones of its log, with each chain of retries folded into one step.
import { DASHBOARD_WORDS } from "../messages/dashboard.ts";
import { describeStep, type HistoryStep, type TimeText } from "../messages/events.ts";
import type { Language } from "../messages/language.ts";
import type { LoggedEvent } from "../store/read-events.ts";

const MAX_LINES = 20;

const setsDeadline = (entry?: LoggedEvent): boolean => entry?.event === "armed" || entry?.event === "moved";

/** Whether an event adds nothing to those beside it. */
function isRedundant(entry: LoggedEvent, before?: LoggedEvent, after?: LoggedEvent): boolean {
  // Drop a wait's "newer-turn" ending when a failure follows it, because that failure and its new wait say the same.
  if (!setsDeadline(entry)) return entry.reason === "newer-turn" && after?.event === "failed";
  const isUsersRetry = before?.event === "user-retry" && Date.parse(String(entry.dueAt)) <= Date.parse(entry.at);
  return isUsersRetry || setsDeadline(after);
}

/**
 * Whether three events make one retry: a failure, a short wait or a probe, and our automatic continuation. A wait for a
 * known reset does not count.
 */
const isRetry = (failed: LoggedEvent, wait?: LoggedEvent, end?: LoggedEvent): boolean =>
  failed.event === "failed" &&
  (wait?.kind === "retry" || wait?.source === "estimate") &&
  end?.event === "resumed" &&
  !end.forced;

/** Turns milestones, oldest first, into steps. Retries in a row become one step, with a count. */
export function foldHistory(milestones: LoggedEvent[]): HistoryStep[] {
  const entries = milestones.filter((entry, at) => !isRedundant(entry, milestones[at - 1], milestones[at + 1]));
  const steps: HistoryStep[] = [];
  for (let at = 0; at < entries.length; at++) {
    const [entry, wait, end] = entries.slice(at, at + 3) as [LoggedEvent, LoggedEvent?, LoggedEvent?];
    const atMs = Date.parse(entry.at);
    const last = steps.at(-1);
    const chain = last?.type === "retries" ? last : undefined;
    const isKnownFailure =
      entry.event === "failed" &&
      chain?.failures.some(({ kind, cause }) => kind === entry.kind && cause === entry.cause);
    if (end && isRetry(entry, wait, end)) {
      const retries = chain ?? { type: "retries", atMs, count: 0, lastAtMs: atMs, failures: [] };
      retries.count++;
      retries.lastAtMs = Date.parse(end.at);
      if (!isKnownFailure) retries.failures.push(entry);
      if (!chain) steps.push(retries);
      at += 2;
    } else if (!isKnownFailure) {
      steps.push({ type: "event", atMs, entry });
    }
  }
  return steps;
}

/** A line of a history on the page. */
export type HistoryLine = Record<"time" | "text", string>;

/** The latest steps in words. A line that only repeats the one before it is left out. */
export function historyLines(steps: HistoryStep[], timeText: TimeText, language: Language): HistoryLine[] {
  const told = steps
    .map((step) => ({ atMs: step.atMs, text: describeStep(step, timeText, language) }))
    .filter(({ text }, at, all) => text !== all[at - 1]?.text);
  const lines = told.slice(-MAX_LINES).map(({ atMs, text }) => ({ time: timeText(atMs), text }));
  const earlier = told.length - lines.length;
  return earlier > 0 ? [{ time: "", text: DASHBOARD_WORDS[language].earlier(earlier) }, ...lines] : lines;
}
