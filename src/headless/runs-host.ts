import type { Host } from "../runtime/host.ts";
import { runsOf } from "../store/runs.ts";

/** An agent's headless runs, as a host of their own. A run is its own watcher, so one that has none has ended. */
export const runsHostOf = (agent: Host): Host => ({
  ...runsOf(agent),
  titles: agent.titles,
  presence: async () => "run-ended",
});
