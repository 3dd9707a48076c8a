// The one script that Claude Code's hooks and the module run: `main.cjs <job>`, with the input as JSON on stdin.

import { text } from "node:stream/consumers";
import * as v from "valibot";
import { appendEvent } from "../../store/event-log.ts";
import { isDisabled } from "../../store/paths.ts";
import { errorText } from "../../system/errors.ts";
import { answerCommand } from "./hooks/command.ts";
import { refusePrompt } from "./hooks/continuation-filter.ts";
import { endWait } from "./hooks/end.ts";
import { type Input, InputSchema } from "./hooks/input.ts";
import { noteMovedOn } from "./hooks/moved-on.ts";
import { rewake } from "./hooks/rewake.ts";
import { greetModule, serveModule } from "./hooks/serve-module.ts";
import { CLAUDE } from "./info.ts";
import { confirm } from "./watcher/watch.ts";

const [, script = "", job = "", argument = "", hostPid = ""] = process.argv;

const JOBS: Record<string, (input: Input) => unknown> = {
  hello: greetModule,
  watch: serveModule,
  rewake: (input) => rewake(input, script),
  end: endWait,
  command: (input) => process.stdout.write(answerCommand(input)),
  async gate(input) {
    const reason = refusePrompt(input);
    if (reason) process.stdout.write(JSON.stringify({ decision: "block", reason }));
    else await noteMovedOn(input);
  },
};

/** `claude -p` and programs on the Agent SDK end with their turn, and handle a failure themselves. */
const isHeadless = (): boolean => process.env.CLAUDE_CODE_ENTRYPOINT?.startsWith("sdk") ?? false;

async function main(): Promise<void> {
  if (job === "confirm") return confirm(argument, Number(hostPid));
  const input = v.safeParse(InputSchema, await text(process.stdin));
  if (isDisabled() || isHeadless()) return;
  // Valibot's own message would quote the input, which can hold a prompt.
  if (!input.success) throw new Error(`Unreadable input at ${v.getDotPath(input.issues[0]) ?? "its top"}`);
  if (!input.output.agent_id) await JOBS[job]?.(input.output);
}

// A reader that has gone away is no error: the watcher notices that Claude Code has.
process.stdout.on("error", () => {});
main().catch((error: unknown) => {
  appendEvent(CLAUDE.dataDir(), { event: "error", job, detail: errorText(error) });
  // Only the module sees this code. It starts the watcher again.
  if (job === "watch") process.exitCode = 1;
});
