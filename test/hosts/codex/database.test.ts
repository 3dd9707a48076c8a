import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { sqliteHome } from "../../../src/hosts/codex/config.ts";
import { findDatabase, mayHaveGoal, queuedIds } from "../../../src/hosts/codex/database.ts";
import { anchorSqliteVariable } from "../../../src/hosts/codex/info.ts";
import { enterSandbox } from "../../support/use-sandbox.ts";

// Each row is where Codex 0.177.3 put its databases, from the user's home, when it was started in `project`.
for (const [configured, variable, expected] of [
  [undefined, undefined, ".codex"],
  [undefined, " ", ".codex"],
  [undefined, "~/moved", "moved"],
  [undefined, " db ", "project/db"],
  ["~/configured", "~/moved", "configured"],
  ["state/db", undefined, ".codex/state/db"],
  ["", "~/moved", ".codex"],
]) {
  test(`with sqlite_home ${JSON.stringify(configured)} and the variable ${JSON.stringify(variable)}, the databases are in ${expected}`, (t) => {
    const { env, home, project } = enterSandbox(t);
    if (configured !== undefined) writeFileSync(join(env.CODEX_HOME, "config.toml"), `sqlite_home = "${configured}"`);
    if (variable) process.env.CODEX_SQLITE_HOME = variable;
    mkdirSync(join(home, expected), { recursive: true });
    anchorSqliteVariable(project);
    assert.equal(sqliteHome(), join(home, expected));
  });
}

test("the files tell nothing while a database is missing, or once Codex has a newer one", (t) => {
  const { env } = enterSandbox(t);
  const [task, other, message] = Array.from({ length: 3 }, () => crypto.randomUUID());
  const write = (name, text) => writeFileSync(join(env.CODEX_HOME, name), `SQLite format 3\0${text}`);
  const told = () => [
    findDatabase("queue") && queuedIds(findDatabase("queue"), task),
    mayHaveGoal(task),
    mayHaveGoal(other),
  ];
  assert.deepEqual(told(), [null, true, true]);

  write("queue_1.sqlite", `${message}${task}{}`);
  write("goals_1.sqlite", "");
  write("goals_1.sqlite-wal", task);
  assert.deepEqual(told(), [[message], true, false]);

  for (const name of ["queue_2.sqlite", "goals_2.sqlite"]) write(name, "");
  assert.deepEqual(told(), [null, true, true]);
});
