import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { FOLLOWED_ENV, SCRIPT } from "../src/hosts/claude/names.ts";
import { answer, typed } from "../test/hosts/claude/support/records.ts";
import { scriptSession } from "../test/hosts/claude/support/script.ts";
import { GUARD, PLUGIN } from "../test/support/codex-home.ts";
import { guardData } from "../test/support/guard.ts";
import { hookCommand, rootOf } from "../test/support/hook-commands.ts";
import { REPO } from "../test/support/sandbox.ts";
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

/** Reports each entrant's time as a multiple of the first one's, which is the empty script. */
async function reportRace(entrants, env, target, suffix = "") {
  const [emptyMs, ...others] = await race(Object.values(entrants), env);
  for (const [index, ms] of others.entries()) {
    const figure = `${(ms / emptyMs).toFixed(2)} × (${ms.toFixed(1)} against ${emptyMs.toFixed(1)} ms)`;
    report(Object.keys(entrants)[index + 1] + suffix, figure, `${target} × an empty script`, ms / emptyMs <= target);
  }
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
    await reportRace(entrants, task.env, 1.25, `, ${size} transcript`);
  }
}

/** The two hooks that Claude Code runs for every turn, in a task that has a stored state and whose module is on. */
export async function claudeHooks(scope) {
  const session = scriptSession(scope);
  const { sandbox, transcript } = session;
  const empty = join(sandbox.root, "empty.cjs");
  writeFileSync(empty, "");
  session.append(typed());
  const watcher = session.start("watch", { turnAtMs: Date.now() });
  await session.logged("watching");
  session.append(answer());
  await watcher.ended;

  const script = join(REPO, "plugins", "claude-auto-continue", SCRIPT);
  const usual = { session_id: "session", transcript_path: transcript, cwd: sandbox.project };
  const prompt = { ...usual, hook_event_name: "UserPromptSubmit", prompt: "work" };
  const stop = { ...usual, hook_event_name: "Stop", last_assistant_message: "The tests pass." };
  const entrants = {
    empty: [`node "${empty}"`, prompt],
    "Claude Code's prompt hook": [`node "${script}" gate`, prompt],
    "Claude Code's Stop hook": [`node "${script}" rewake`, stop],
  };
  await reportRace(entrants, { ...sandbox.env, [FOLLOWED_ENV]: "session" }, 1.3);
}
