// Our hook commands on real Windows Codex, with the profiles and the Nodes that users have.
import assert from "node:assert/strict";
import { existsSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { runCli } from "../support/cli.ts";
import { assertShell, hookRuns, startWindowsWorld } from "./support.ts";

const NOTHING_WAITS = /nothing is waiting/i;

for (const shell of ["powershell", "cmd"]) {
  test(`under ${shell}, hooks run in a profile whose name has signs that a shell reads`, async (t) => {
    const homeName = `Ke$ha a\`nb “小明” O'Neil & (家) [1] !^${shell === "cmd" ? "" : " 100%"}`;
    const world = await startWindowsWorld(t, { shell, homeName });
    const task = await world.task();
    await task.say("work");
    assertShell(task, shell);
    await task.watched();
    assert.match(await task.ask("auto-continue status"), NOTHING_WAITS);
  });

  test(`under ${shell}, with no Node, the user is told, the work goes on, and the project's node is not run`, async (t) => {
    const env = { CODEX_MCP_NODE_PATH: "C:\\gone\\node.exe" };
    const world = await startWindowsWorld(t, { shell, onlyDesktopsNode: true, env });
    const ran = join(world.sandbox.root, "ran");
    writeFileSync(join(world.sandbox.project, "node.cmd"), `@echo ran> "${ran}"\r\n`);
    const task = await world.task();
    await task.say("work");
    const said = hookRuns(world).flatMap(({ entries }) => entries.map(({ text }) => text));
    assert.match(said.join("\n"), /needs Node 20\.19.*found none.*\n.*未找到 Node/);
    assert.deepEqual([task.prompts(), existsSync(ran)], [["work"], false]);
  });

  test(`under ${shell}, the Node on PATH stands in for Desktop's, without the project's NODE_OPTIONS`, async (t) => {
    const env = { CODEX_MCP_NODE_PATH: "C:\\gone\\node.exe", NODE_OPTIONS: "--require ./setup.cjs" };
    const task = await (await startWindowsWorld(t, { shell, env })).task();
    assert.match(await task.ask("auto-continue status"), NOTHING_WAITS);
  });
}

test("doctor finds the plugin approved, names a % in the profile, and runs no program from the project's folder", async (t) => {
  const { sandbox, binary } = await startWindowsWorld(t, { homeName: "100%" });
  const ran = join(sandbox.root, "ran");
  for (const name of ["claude", "omp", "node", "codex"])
    writeFileSync(join(sandbox.project, `${name}.cmd`), `@echo 9.9.9> "${ran}"\r\n`);
  const { stdout } = await runCli(sandbox, ["doctor"], { PATH: `${sandbox.env.PATH};${dirname(binary)}` });
  assert.match(stdout, /✓ Node \S+ is on PATH/);
  assert.match(stdout, /✓ .*codex-429-auto-continue.*approved/);
  assert.match(stdout, /has % in its path/);
  assert.equal(existsSync(ran), false);
});
