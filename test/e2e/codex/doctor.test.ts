import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { describe, test } from "node:test";
import { runCli } from "../../support/cli.ts";
import { GUARD, installPlugins, PLUGIN } from "../../support/codex-home.ts";
import { limitedTask, limitIn } from "../../support/limits.ts";
import { startWorld } from "../../support/world.ts";

describe("doctor", { concurrency: 4 }, () => {
  test("it leads a new user from no Codex to approved hooks, with a fix for each problem", async (t) => {
    const world = await startWorld(t, { plugins: [] });
    const { sandbox, binary } = world;
    const doctor = () => runCli(sandbox, ["doctor"], { PATH: `${dirname(binary)}:${sandbox.env.PATH}` });
    const finds = async (run, pattern) => {
      const { code, stdout } = await run;
      assert.match(stdout, pattern);
      assert.equal(code, 1);
    };
    await finds(
      runCli(sandbox, ["doctor"], { PATH: sandbox.bin }),
      /✗ Hooks run `node`.*\n {2}Fix: Install Node.*✗ Codex was not found/s,
    );
    await finds(doctor(), /✗ codex-429-auto-continue is not installed.*\n {2}Fix: Run: codex plugin add/);
    await installPlugins(sandbox, binary, [PLUGIN, GUARD]);
    await finds(
      doctor(),
      /✗ codex-429-auto-continue has hooks that are not approved.*\n {2}Fix: .*"Trust all and continue"/,
    );
    await world.server.kill();
    await world.launch();
    await world.server.approveHooks();
    const { code, stdout } = await doctor();
    assert.match(
      stdout,
      /✓ codex-429-auto-continue is installed.*\n✓ codex-quota-guard is installed.*No problems found/s,
    );
    assert.equal(code, 0);
  });

  for (const [host, route] of [
    ["cli", /would be continued by the control socket/],
    ["desktop", /No text is sent over it: the task does not talk to OpenAI.*\n.*continued by Codex's queue/],
  ]) {
    test(`it names the route (${host}), sends nothing, and is safe to paste`, async (t) => {
      const world = await startWorld(t, { host });
      const task = await limitedTask(world, limitIn(600));
      writeFileSync(world.sandbox.settingsPath, '{"notify": ["curl", 7, "secret-topic"]}');
      const { stdout } = await world.cli("doctor");
      assert.match(stdout, route);
      assert.match(stdout, /✗ notify: expected true, false or a command.*\n {2}Fix: Edit ~/);
      assert.doesNotMatch(stdout, /用户|secret-topic|made-up|project/);
      assert.deepEqual(
        [task.requests().length, await task.queued(), task.state().policy.phase.type],
        [1, [], "waiting"],
      );

      await task.killWatcher();
      assert.match((await world.cli("doctor")).stdout, /✗ Task \S+ has no watcher/);
    });
  }
});
