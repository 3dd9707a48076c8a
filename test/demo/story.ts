// How the demos tell what is happening.
import { describeEvent, isMilestone } from "../../src/messages/events.ts";

export const say = (atMs, who, text) =>
  console.log(`${new Date(atMs).toTimeString().slice(0, 8)}  ${who.padEnd(13)}  ${text}`);

/** What has happened to a task so far, as arguments for `say`. `isTold` picks among our own events. */
export function storyOf(task, isTold = (entry) => isMilestone(entry) || entry.event === "sent") {
  const turns = task
    .records("task_complete")
    .filter(({ payload }) => payload.error || payload.last_agent_message)
    .map(({ timestamp, payload: { error, last_agent_message: answer } }) => [
      Date.parse(timestamp),
      "Codex",
      error ? `✗ ${error.message}` : `✓ ${answer}`,
    ]);
  const ours = task
    .events()
    .filter(isTold)
    .map((entry) => [Date.parse(entry.at), "auto-continue", describeEvent(entry, Date.parse(entry.at), "en")]);
  return [...turns, ...ours].sort(([a], [b]) => a - b);
}
