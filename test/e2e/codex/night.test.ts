// What `overnight` finds on real Codex, and a terminal task's wait through an upgrade and a reboot.
import assert from "node:assert/strict";
import { appendFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { textInput } from "../../../src/hosts/codex/app-server/requests.ts";
import { runCli } from "../../support/cli.ts";
import { PLUGIN } from "../../support/codex-home.ts";
import { limitedTask, limitIn } from "../../support/limits.ts";
import { cutPower, recoverAsCron } from "../../support/reboot.ts";
import { REPO } from "../../support/sandbox.ts";
import { taskData } from "../../support/task-data.ts";
import { NEEDS_TMUX, openTerminal } from "../../support/terminal.ts";
import { sandboxFor } from "../../support/use-sandbox.ts";
import { until } from "../../support/wait.ts";
import { startWorld } from "../../support/world.ts";

/** A marketplace with this plugin under the version 0.1.0. */
function olderRelease({ root }) {
  for (const path of [".agents", `plugins/${PLUGIN}`]) cpSync(join(REPO, path), join(root, path), { recursive: true });
  const manifest = join(root, "plugins", PLUGIN, ".codex-plugin", "plugin.json");
  writeFileSync(manifest, JSON.stringify({ ...JSON.parse(readFileSync(manifest, "utf8")), version: "0.1.0" }));
  return root;
}

describe("the night", { concurrency: 2, ...NEEDS_TMUX }, () => {
  test("overnight fails until the plugin is upgraded and approved, and the restart keeps a wait", async (t) => {
    const world = await startWorld(t, { source: olderRelease(sandboxFor(t)), codex: { subscription: false } });
    const { sandbox, binary, cli } = world;
    sandbox.standIn("systemd-inhibit", "exec cat");
    const task = await limitedTask(world, limitIn(3600));
    await until("its Codex to be known", () => task.state()?.adapter.host.lockStamp);
    const { dueAtMs } = task.state().policy.phase.wait;
    async function overnight() {
      const { code, stdout } = await cli("overnight");
      return `${code} ${stdout}`;
    }
    assert.match(await overnight(), /^1 .* not protected\.\n✗ .* is 0\.1\.0, .* Run: auto-continue setup\n/);

    assert.equal((await cli("setup", "--yes")).code, 0);
    assert.match(await overnight(), /^1 .* not protected\.\n✗ .* not approved .*"Trust all and continue"/);
    // A new watcher that finds Codex gone at its first look takes that for a crash, and keeps the wait.
    await task.logged("watcher-started", {}, 2);
    await task.stepped();
    await world.server.quit();
    await task.logged("cancelled");
    assert.match((await cli("status")).stdout, /Open it before its wait is over, and the wait goes on/);

    await world.launch();
    const terminal = await openTerminal(sandbox, { command: [binary, "--remote", "unix://", "resume", task.id] });
    await terminal.choose("2. Trust all and continue");
    await task.logged("armed", {}, 2);
    assert.equal(task.state().policy.phase.wait.dueAtMs, dueAtMs);
    assert.match(await overnight(), /^0 .* for every task\.\n✗ .* closed terminal .* resumeClosed true\n- /);

    await cli("retry");
    await until("the task to finish", () => task.state()?.policy.finishedAtMs);
    assert.equal(world.provider.requestsOf(task.id).length, 2);
  });

  test("a task that could not be reopened is refused at once, and a project's sqlite_home is named", async (t) => {
    const env = { RELAY_KEY: "made-up-secret" };
    const relay = ({ provider }) => ({ name: "relay", base_url: `${provider.url}/v1`, wire_api: "responses" });
    function beforeInstall(world) {
      const lines = Object.entries({ ...relay(world), env_key: "RELAY_KEY" }).map(
        ([key, text]) => `${key} = "${text}"`,
      );
      appendFileSync(
        join(world.sandbox.env.CODEX_HOME, "config.toml"),
        `[model_providers.keyed]\n${lines.join("\n")}\n`,
      );
    }
    const options = { settings: { resumeClosed: true }, codex: { subscription: false }, env, beforeInstall };
    const world = await startWorld(t, options);
    const { sandbox, server, provider, cli } = world;
    async function limited(start) {
      const { id } = (await server.call("thread/start", { cwd: sandbox.project, ...start })).thread;
      const task = taskData(sandbox, id);
      provider.script(id, limitIn(3600));
      await server.call("turn/start", { threadId: id, input: textInput("work") });
      await task.logged("armed");
      await until("its Codex to be known", () => task.state()?.adapter.launch && task.state().adapter.host.lockStamp);
      return task;
    }
    const keyed = await limited({ modelProvider: "keyed" });
    await limited({ modelProvider: "inline", config: { "model_providers.inline": relay(world) } });
    const plain = await limited({});
    const { stdout: night } = await cli("overnight");
    assert.match(night, /would not survive a reboot: it needs RELAY_KEY/);
    assert.match(night, /would not survive a closed terminal or a reboot: how it was started/);
    assert.match(night, /would not survive a reboot: there is no login entry/);

    await cutPower(sandbox);
    const recovered = await recoverAsCron(sandbox);
    assert.match(recovered, /The wait stays\..* It needs the same RELAY_KEY\./);
    assert.match(recovered, /The wait stays\..* options that cannot be restored/);
    assert.equal(recovered.match(/will be reopened/g).length, 1);
    // It is the watcher that reopens a task, so the key in this shell makes no promise.
    const { tasks } = JSON.parse((await runCli(sandbox, ["status", "--json"], { ...sandbox.env, ...env })).stdout);
    assert.deepEqual(
      tasks.flatMap(({ id, reopenable }) => (reopenable ? id : [])),
      [plain.id],
    );

    sandbox.configure({});
    assert.match((await cli("retry", "--all")).stdout, /^Retrying .*It needs the same RELAY_KEY/s);
    await plain.logged("resumed");
    assert.deepEqual([keyed.events("user-retry"), provider.requestsOf(keyed.id).length], [[], 1]);

    mkdirSync(join(sandbox.project, ".codex"));
    writeFileSync(join(sandbox.project, ".codex", "config.toml"), 'sqlite_home = "db"\n');
    assert.match((await cli("doctor")).stdout, /✗ .*config\.toml sets sqlite_home/);
  });
});
