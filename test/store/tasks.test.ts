import assert from "node:assert/strict";
import fs, { existsSync, mkdirSync, rmSync, utimesSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { DAY_MS } from "../../src/core/time.ts";
import { CLAUDE } from "../../src/hosts/claude/info.ts";
import { CODEX } from "../../src/hosts/codex/info.ts";
import { OMP } from "../../src/hosts/omp/host.ts";
import { taskDir } from "../../src/store/paths.ts";
import { storedTaskIds, tidyTasks, unfinishedTaskIds } from "../../src/store/tasks.ts";
import { openTask } from "../support/open-task.ts";
import { loggedIn } from "../support/task-data.ts";
import { enterSandbox } from "../support/use-sandbox.ts";

const host = CODEX;
const failed = () => ({ type: "turn-failed", turnId: "t", atMs: Date.now(), failure: { type: "http-429" } });

function oldTask(id) {
  mkdirSync(taskDir(host, id), { recursive: true });
  utimesSync(taskDir(host, id), 1, 1);
}

test("an old folder that cannot be deleted is logged, and the others go", (t) => {
  enterSandbox(t);
  for (const id of ["a", "stuck", "z"]) oldTask(id);
  const remove = fs.rmdirSync;
  const mocked = t.mock.method(fs, "rmdirSync", (path, options) => {
    if (path === taskDir(host, "stuck")) throw new Error("EBUSY: resource busy or locked");
    remove(path, options);
  });
  syncBuiltinESMExports();
  tidyTasks(host);
  mocked.mock.restore();
  syncBuiltinESMExports();
  assert.deepEqual([storedTaskIds(host), loggedIn(host.dataDir()).events("prune-failed").length], [["stuck"], 1]);
});

test("old tasks are looked at once a day", (t) => {
  enterSandbox(t);
  tidyTasks(host);
  oldTask("old");
  tidyTasks(host);
  assert.ok(existsSync(taskDir(host, "old")));
  utimesSync(join(host.dataDir(), "tidied"), 1, 1);
  tidyTasks(host);
  assert.deepEqual(storedTaskIds(host), []);
});

test("the unfinished tasks are found, also those that a release with no markers stored", (t) => {
  enterSandbox(t);
  const [waiting, idle] = ["waiting", "idle"].map((id) => openTask(host, undefined, id));
  waiting.dispatch(failed());
  idle.save();
  rmSync(join(host.dataDir(), "unfinished"), { recursive: true });
  assert.ok(unfinishedTaskIds(host).includes("waiting"));
  tidyTasks(host);
  assert.deepEqual(unfinishedTaskIds(host), ["waiting"]);
  for (const type of ["turn-started", "turn-succeeded"]) waiting.dispatch({ type, by: "user" });
  idle.dispatch(failed());
  assert.deepEqual(unfinishedTaskIds(host), ["idle"]);
});

for (const each of [CODEX, CLAUDE, OMP]) {
  test(`${each.name}: a task that was cut off or is overdue is kept for 14 days`, (t) => {
    enterSandbox(t);
    openTask(each, undefined, "cut-off").dispatch({ type: "turn-started", by: "user" });
    openTask(each, undefined, "overdue").dispatch(failed());
    const startMs = Date.now();
    const now = t.mock.method(Date, "now");
    function keptAfter(days) {
      now.mock.mockImplementation(() => startMs + days * DAY_MS);
      tidyTasks(each);
      return storedTaskIds(each);
    }
    assert.deepEqual([keptAfter(13), keptAfter(15)], [["cut-off", "overdue"], []]);
  });
}
