// What the plugin stores about a task, as a test sees it.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isLongWait } from "../../src/core/policy/outcomes.ts";
import { post, readInbox } from "../../src/store/inbox.ts";
import { isAlive } from "../../src/system/app.ts";
import { readJsonLines } from "./sandbox.ts";
import { until } from "./wait.ts";

export const readJsonFile = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : null);

/** The event log of a folder. */
export function loggedIn(dir) {
  /** The logged events, or those with this name and these details. */
  const events = (name = undefined, details = {}) =>
    readJsonLines(join(dir, "events.jsonl")).filter(
      (entry) => !name || Object.entries({ event: name, ...details }).every(([key, value]) => entry[key] === value),
    );
  /** Waits for the `count`th such event. */
  const logged = (name, details = {}, count = 1) =>
    until(
      () => `${name} ${JSON.stringify(details)} #${count} in:\n${events().map(JSON.stringify).join("\n")}`,
      () => events(name, details)[count - 1],
    );
  return { dir, events, logged };
}

export function taskData(sandbox, id) {
  const dir = join(sandbox.env.CODEX_HOME, "plugin-data", "codex-429-auto-continue", "tasks", id);
  const data = {
    id,
    ...loggedIn(dir),
    state: () => readJsonFile(join(dir, "state.json")),
    watcherPid: () => readJsonFile(join(dir, "owner.json"))?.pid,
    watchers: () =>
      sandbox.processes().filter(({ command }) => command.includes("watcher.cjs") && command.includes(id)),
    /** Waits until a watcher has acted on every hook so far. It logs its start before that. */
    watched: () => until("the watcher to read its inbox", () => data.state() && readInbox(dir).length === 0),
    /** Waits until the watcher has taken a whole step. Each step starts by emptying the inbox, so this takes two. */
    async stepped() {
      for (const type of ["first", "second"]) {
        post(dir, { type });
        await data.watched();
      }
    },
    supervisors: () =>
      ["owner.json", "starting.json"]
        .map((name) => readJsonFile(join(dir, "..", "..", "supervisor", name))?.pid)
        .filter((pid, index, all) => pid && all.indexOf(pid) === index && isAlive(pid)),
    /** Kills the watcher, and the supervisor that would restart it. */
    async killWatcher() {
      const wait = data.state()?.policy.phase.wait;
      // A supervisor that is only just being started could not be found.
      if (wait && isLongWait(wait)) await until("the supervisor", () => data.supervisors().length > 0);
      await data.killOnlyWatcher();
      for (const pid of data.supervisors()) process.kill(pid, "SIGKILL");
    },
    async killOnlyWatcher() {
      const pid = await until("a watcher", data.watcherPid);
      process.kill(pid, "SIGKILL");
      await until("the watcher to die", () => !isAlive(pid));
    },
  };
  return data;
}
