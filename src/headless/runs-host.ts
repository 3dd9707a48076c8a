import type { Host } from "../runtime/host.ts";
import { runsOf } from "../store/runs.ts";

/**
 * The host for an agent's headless runs. A run is its own watcher, so a task with no watcher has the presence
 * "run-ended".
 */
export const runsHostOf = (agent: Host): Host => ({
  ...runsOf(agent),
  titles: agent.titles,
  activity: agent.activity,
  presence: async () => "run-ended",
});
