// What the plugin's hooks and its module have Node do.
import { meterPlace } from "../meter-place.ts";
import { standBy } from "../reopen/standby.ts";
import { noteCompaction } from "./compaction.ts";
import { endWait, recordEnd } from "./end.ts";
import { follow, startFollower } from "./follow-turn.ts";
import { type Input, InputSchema } from "./input.ts";
import { jobRunner, printAnswer } from "./job-kit.ts";
import { handlePrompt } from "./prompt.ts";
import { rewake } from "./rewake.ts";
import { greetModule, serveModule } from "./serve-module.ts";

const JOBS: Record<string, (input: Input) => unknown> = {
  hello: greetModule,
  "meter-place": () => process.stdout.write(JSON.stringify(meterPlace())),
  watch: serveModule,
  rewake: (input) => (input.agent_id ? noteCompaction(input) : rewake(input)),
  compacted: noteCompaction,
  approval: startFollower,
  follow,
  standby: standBy,
  end: endWait,
  "record-end": recordEnd,
  command: printAnswer,
  async gate(input) {
    const output = await handlePrompt(input);
    if (output) process.stdout.write(JSON.stringify(output));
  },
};

/** Runs a job. A subagent is its parent's business, so only `rewake` hears of one, to find a failed `/compact`. */
export const runJob = jobRunner(
  InputSchema,
  (job, input) => (!input.agent_id || job === "rewake") && JOBS[job]?.(input),
);
