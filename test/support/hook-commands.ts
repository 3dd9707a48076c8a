// The hooks' command lines, as the Codex plugins declare them.
import { execFile } from "node:child_process";
import { join } from "node:path";
import { REPO } from "./sandbox.ts";
import { readJsonFile } from "./task-data.ts";

/** A plugin's hooks by event. */
export const hooksOf = (plugin) => readJsonFile(join(REPO, "plugins", plugin, "hooks", "hooks.json")).hooks;

/** What Codex adds to the environment of a plugin's hook. */
export const rootOf = (plugin) => ({ PLUGIN_ROOT: join(REPO, "plugins", plugin) });

/** The line that Codex gives to a shell. */
export const hookCommand = (plugin, event, field = "command") => hooksOf(plugin)[event][0].hooks[0][field];

/** Runs a hook's POSIX command line in the folder that `input` names, and returns its exit code and all that it printed. */
export const runHookCommand = (plugin, input, env) =>
  new Promise((resolve) => {
    const args = ["-c", hookCommand(plugin, input.hook_event_name)];
    const child = execFile(
      "/bin/sh",
      args,
      { env: { ...rootOf(plugin), ...env }, cwd: input.cwd },
      (error, stdout, stderr) => resolve([error?.code ?? 0, stdout + stderr]),
    );
    child.stdin.on("error", () => {}).end(JSON.stringify(input));
  });
