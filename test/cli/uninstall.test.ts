// What `uninstall --purge` deletes around the settings, with no agent installed.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { runCli } from "../support/cli.ts";
import { sandboxFor } from "../support/use-sandbox.ts";

function writeFiles(dir, ...names) {
  return names.map((name) => {
    const path = join(dir, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, "{}");
    return path;
  });
}

async function purge(sandbox, env = {}) {
  const { code, stdout, stderr } = await runCli(sandbox, ["uninstall", "--purge", "--yes"], env);
  assert.equal(code, 0, stdout + stderr);
  return stdout;
}

test("a settings folder with only our files is deleted", async (t) => {
  const sandbox = sandboxFor(t);
  const dir = dirname(sandbox.settingsPath);
  writeFiles(dir, "push/events.jsonl", "failing/1.json", "doctor.txt", "keep-awake-refused.json", "config.json.12.tmp");
  assert.doesNotMatch(await purge(sandbox), /folder of yours/);
  assert.equal(existsSync(dir), false);
});

test("the user's own files in the default settings folder stay", async (t) => {
  const sandbox = sandboxFor(t);
  const dir = dirname(sandbox.settingsPath);
  const theirs = writeFiles(dir, "notify.sh", ".git/HEAD");
  assert.match(await purge(sandbox), /folder of yours/);
  assert.deepEqual([sandbox.settingsPath, join(dir, "last-read"), ...theirs].filter(existsSync), theirs);
});

test("a folder that AUTO_CONTINUE_CONFIG names in place of a file stays", async (t) => {
  const sandbox = sandboxFor(t);
  const theirs = writeFiles(sandbox.home, "notes.txt", "project/main.c");
  await purge(sandbox, { AUTO_CONTINUE_CONFIG: sandbox.home });
  assert.deepEqual(theirs.filter(existsSync), theirs);
});

test("a settings folder that is a link loses the settings, and stays", {
  skip: process.platform === "win32",
}, async (t) => {
  const sandbox = sandboxFor(t);
  const [dir, target] = [dirname(sandbox.settingsPath), join(sandbox.home, "dotfiles")];
  renameSync(dir, target);
  symlinkSync(target, dir);
  await purge(sandbox);
  assert.deepEqual([dir, target, sandbox.settingsPath].filter(existsSync), [dir, target]);
});
