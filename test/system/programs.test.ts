// These also run on Windows Node under Wine.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { findProgram, programOutput, startProgram, versionOf } from "../../src/system/programs.ts";
import { enterSandbox } from "../support/use-sandbox.ts";

const windows = process.platform === "win32";

function putProgram(dir, name, version) {
  if (windows) writeFileSync(join(dir, `${name}.cmd`), `@echo ${version}\r\n`);
  else writeFileSync(join(dir, name), `#!/bin/sh\necho ${version}\n`, { mode: 0o755 });
}

test("a program in the working folder is never taken, whatever PATH holds", async (t) => {
  const outside = process.cwd();
  t.after(() => process.chdir(outside));
  const { project, bin, home } = enterSandbox(t);
  mkdirSync(join(project, "tools"));
  for (const dir of [project, join(project, "tools")]) putProgram(dir, "claude", "6.6.6");
  process.chdir(project);
  process.env.PATH = [".", "", "tools", process.env.PATH].join(delimiter);
  assert.deepEqual([findProgram("claude"), findProgram("./claude")], [null, null]);
  assert.throws(() => startProgram(["claude"]), { code: "ENOENT" });

  putProgram(bin, "claude", "1.2.3");
  putProgram(home, "mine", "4.5.6");
  assert.deepEqual([await versionOf(["claude"]), await versionOf(["./mine"])], ["1.2.3", "4.5.6"]);
});

test("a folder, or a file that cannot be run, does not hide a program further down PATH", async (t) => {
  const { project, bin, home } = enterSandbox(t);
  mkdirSync(join(project, "claude"));
  writeFileSync(join(home, "claude"), "");
  putProgram(bin, "claude", "1.2.3");
  process.env.PATH = [project, home, join(home, "claude"), process.env.PATH].join(delimiter);
  assert.equal(await versionOf(["claude"]), "1.2.3");
});

test("the script behind one of npm's .cmd files gets its arguments whole", { skip: !windows }, async (t) => {
  const { bin, project } = enterSandbox(t);
  writeFileSync(join(bin, "cli.js"), "#!/usr/bin/env node\nconsole.log(JSON.stringify(process.argv.slice(2)))");
  writeFileSync(join(bin, "tool.cmd"), '@SET dp0=%~dp0\r\n"node"  "%dp0%\\cli.js" %*\r\n');
  const args = ['one "two" & %PATH%\n继续', ""];
  const child = startProgram(["tool", ...args], { cwd: project, stdio: ["ignore", "pipe", "ignore"] });
  assert.deepEqual(JSON.parse(await text(child.stdout)), args);
});

test("a helper does not get the project's NODE_OPTIONS", async (t) => {
  enterSandbox(t);
  process.env.NODE_OPTIONS = "--require ./setup.cjs";
  assert.equal(await programOutput([process.execPath, "-p", "'ran'"], 60_000), "ran\n");
});

test("a program that fails or hangs is reported without its output", async () => {
  const run = (script, timeoutMs) => programOutput([process.execPath, "-e", script], timeoutMs);
  await assert.rejects(
    run("console.log('secret'); process.exitCode = 3", 60_000),
    /node(\.exe)? ended with exit code 3$/,
  );
  await assert.rejects(run("setInterval(() => {}, 1000)", 10), /timed out$/);
});
