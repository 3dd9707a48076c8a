import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { GUARD, PLUGIN } from "../test/support/codex-home.ts";
import { guardData } from "../test/support/guard.ts";
import { hookCommand, rootOf } from "../test/support/hook-commands.ts";
import { hookScript, runHook, startStandIn } from "../test/support/stand-in-task.ts";
import { record } from "../test/support/transcript.ts";
import { sandboxFor } from "../test/support/use-sandbox.ts";
import { secondsFromNow, sleep } from "../test/support/wait.ts";
import { median, report } from "./measure.ts";
import { growTo1Gb } from "./transcripts.ts";

const RUNS = 200;

/** Codex gives a hook's command line to the user's shell, so the empty script is started by one too. */
const SHELL = "/bin/bash";

/** The median time of each command line. They take turns, so that a change in the machine's speed hits all alike. */
async function race(entrants, env) {
  const times = entrants.map(() => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [index, [command, input, more]] of entrants.entries()) {
      const startMs = performance.now();
      spawnSync(SHELL, ["-c", command], { env: { ...env, ...more }, input: JSON.stringify(input) });
      times[index].push(performance.now() - startMs);
      // The watcher's work on a hook's message is not the next script's.
      await sleep(20);
    }
  }
  return times.map(median);
}

export async function hooks(scope) {
  const sandbox = sandboxFor(scope);
  const standIn = await startStandIn(scope, sandbox);
  const guard = guardData(sandbox);
  const empty = join(sandbox.root, "empty.cjs");
  writeFileSync(empty, "");
  for (const size of ["small", "1 GB"]) {
    const task = standIn.task();
    if (size === "1 GB") growTo1Gb(task);
    task.write(record.meter({ usedPercent: 40, resetsAtSeconds: secondsFromNow(9000) }), record.started("turn"));
    guard.store({ usedPercent: 40 });
    for (const plugin of [PLUGIN, GUARD])
      await runHook(hookScript(plugin), task.input({ hook_event_name: "SessionStart" }), task.env);
    await task.caughtUp();
    await sleep(1000);

    const prompt = task.input({ turn_id: "turn", prompt: "work" });
    const entrants = {
      empty: [`node "${empty}"`, prompt],
      "Prompt hook": [hookCommand(PLUGIN, "UserPromptSubmit"), prompt, rootOf(PLUGIN)],
      "Guard's PreToolUse": [
        hookCommand(GUARD, "PreToolUse"),
        task.input({ hook_event_name: "PreToolUse" }),
        rootOf(GUARD),
      ],
    };
    const [emptyMs, ...others] = await race(Object.values(entrants), task.env);
    for (const [index, ms] of others.entries()) {
      const figure = `${(ms / emptyMs).toFixed(2)} × (${ms.toFixed(1)} against ${emptyMs.toFixed(1)} ms)`;
      report(
        `${Object.keys(entrants)[index + 1]}, ${size} transcript`,
        figure,
        "1.25 × an empty script",
        ms / emptyMs <= 1.25,
      );
    }
  }
}
