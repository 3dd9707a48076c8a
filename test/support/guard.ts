// What the quota guard stores, as a test sees it.
import { join } from "node:path";
import { cancelHeldContinuation, heldTasks, recordHold } from "../../src/guard/held-tasks.ts";
import { GUARDED_CODEX } from "../../src/hosts/codex/info.ts";
import { readJson, writeAtomically } from "../../src/store/files.ts";
import { GUARD, PLUGIN } from "./codex-home.ts";
import { loggedIn, readJsonFile } from "./task-data.ts";

const iso = (atMs) => new Date(atMs).toISOString();

export function guardData(sandbox) {
  const dir = join(sandbox.env.CODEX_HOME, "plugin-data", GUARD);
  const statePath = join(dir, "state.json");
  const quotaPath = join(sandbox.env.CODEX_HOME, "plugin-data", PLUGIN, "quota.json");
  const running = (script) =>
    sandbox.processes().filter(({ command }) => command.includes(GUARD) && command.includes(script));
  /** Calls source that finds its files by `CODEX_HOME`. The call is synchronous, so other tests never see the change. */
  const inHome = (call) => {
    const outside = process.env;
    process.env = sandbox.env;
    try {
      return call();
    } finally {
      process.env = outside;
    }
  };
  return {
    held: () => inHome(() => heldTasks(GUARDED_CODEX, Date.now())),
    hold: (hold) => inHome(() => recordHold(GUARDED_CODEX, hold, Date.now())),
    cancel: (taskId) => inHome(() => cancelHeldContinuation(GUARDED_CODEX, taskId, Date.now())),
    ...loggedIn(dir),
    statePath,
    quotaPath,
    state: () => readJsonFile(statePath),
    observers: () => running("app.cjs observe"),
    hooks: () => running("hook.cjs"),
    /** Stores a reading as the observer would, with its next poll too far off to replace it during a test. */
    store({ usedPercent = 99, minutes = 300, resetsAtMs = Date.now() + 3_600_000, ageMs = 0 } = {}) {
      const times = { updatedAt: iso(Date.now() - ageMs), nextPollAt: iso(Date.now() + 600_000) };
      const windows = [{ usedPercent, minutes, resetsAtMs }];
      const reading = { atMs: Date.parse(times.updatedAt), allowed: null, windows, resetCredits: 0 };
      writeAtomically(quotaPath, JSON.stringify({ version: 1, triedAtMs: reading.atMs, reading }));
      writeAtomically(
        statePath,
        JSON.stringify({
          version: 1,
          source: "app-server",
          windows,
          codexBinary: readJson(statePath)?.codexBinary,
          ...times,
        }),
      );
    },
    /** Puts a shell script on PATH in CodexBar's place. */
    codexBar: (script) => sandbox.standIn("codexbar", script),
  };
}
