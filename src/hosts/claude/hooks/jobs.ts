// What the plugin's hooks and its module have Node do.
import * as v from "valibot";
import { meterPlace } from "../meter-place.ts";
import { standBy } from "../reopen/standby.ts";
import { answerModule } from "./command.ts";
import { noteCompaction } from "./compaction.ts";
import { endWait, recordEnd } from "./end.ts";
import { follow, startFollower } from "./follow-turn.ts";
import { type Input, InputSchema } from "./input.ts";
import { handlePrompt } from "./prompt.ts";
import { rewake } from "./rewake.ts";
import type { RunJob } from "./script.ts";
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
  command: async (input) => process.stdout.write(await answerModule(input)),
  async gate(input) {
    const output = await handlePrompt(input);
    if (output) process.stdout.write(JSON.stringify(output));
  },
};

export const runJob: RunJob = async (job, json) => {
  const input = v.safeParse(InputSchema, json);
  // Valibot's own message would quote the input, which can hold a prompt.
  if (!input.success) throw new Error(`Unreadable input at ${v.getDotPath(input.issues[0]) ?? "its top"}`);
  // A subagent is its parent's business.
  if (!input.output.agent_id || job === "rewake") await JOBS[job]?.(input.output);
};
