import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { CLI } from "../../support/cli.ts";
import { GUARD, PLUGIN } from "../../support/codex-home.ts";
import { LONG_MARGIN, limitedWithQueue, limitIn } from "../../support/limits.ts";
import { startNtfy } from "../../support/ntfy.ts";
import { NEEDS_TMUX, openTerminal } from "../../support/terminal.ts";
import { until } from "../../support/wait.ts";
import { startWorld } from "../../support/world.ts";

test(
  "setup asks and installs, and uninstall ends a wait and the alarm, and loses no message or comment",
  NEEDS_TMUX,
  async (t) => {
    const world = await startWorld(t, { plugins: [], settings: LONG_MARGIN });
    const { sandbox } = world;
    const { origin } = new URL((await startNtfy(t)).url);
    sandbox.standIn("codex", `exec "${world.binary}" "$@"`);
    sandbox.standIn("systemctl", "exit 0");
    const configPath = join(sandbox.env.CODEX_HOME, "config.toml");
    const unit = join(sandbox.home, ".config/systemd/user/auto-continue-recover.service");
    const read = (path) => readFileSync(path, "utf8");
    // `startWorld` has approved an empty list of hooks, which can leave a table that a new user does not have.
    writeFileSync(configPath, read(configPath).replace(/^\n?\[hooks\.state\]\n/m, ""));
    const [configBefore, settingsBefore] = [read(configPath), read(sandbox.settingsPath)];
    const isUntouched = () => read(configPath) === configBefore && read(sandbox.settingsPath) === settingsBefore;

    const plan = await world.cli("setup");
    assert.match(plan.stdout, /^ {2}Codex: install codex-429-auto-continue \d/m);
    assert.deepEqual([plan.code, isUntouched()], [1, true]);

    const command = ["sh", "-c", '"$@"; echo "exit $?"; read -r line', "sh", process.execPath, CLI, "setup"];
    const terminal = await openTerminal(sandbox, { command });
    async function answer(question, ...keys) {
      await terminal.waitFor(question);
      for (const key of keys) await terminal.press(key);
    }
    await answer("Recommended behind a relay, which you use", "y");
    await answer("after its terminal has closed", "Enter");
    await answer("Which message", "Down", "Enter");
    await answer("at login", "y");
    await answer("quota guard", "y");
    await answer("to your phone", "Down", "Enter");
    await answer("Which ntfy server", origin, "Enter");
    await answer("buttons on notices", "y");
    await answer("goes silent", "y");
    const [url] = /http\S+-[\da-f]{32}/.exec(await terminal.waitFor(/█▀.*Have you subscribed/s));
    assert.ok(isUntouched());
    await terminal.press("y");
    assert.match(await terminal.waitFor(/exit \d/), /was delivered.*"Trust all and continue"\.\nexit 0/s);
    await terminal.close();
    const { retry, push, resumeClosed } = JSON.parse(read(sandbox.settingsPath));
    assert.deepEqual([retry, push[0].url, resumeClosed], [{ mode: "persistent", message: "Continue" }, url, undefined]);
    assert.deepEqual([push[0].buttons, push[0].alarm], [true, true]);
    assert.ok(read(unit).includes(`"${CLI}" "recover"`));
    assert.doesNotMatch(read(configPath), /trusted_hash/);

    await world.server.quit();
    await world.launch();
    await world.server.approveHooks();
    const again = await world.cli("setup", "--yes");
    assert.match(
      again.stdout,
      new RegExp(`^· Codex: ${PLUGIN} .*up to date.\n· Codex: ${GUARD} .*up to date.\n\nAll is`),
    );

    // Codex deletes the comment above a table that it removes.
    writeFileSync(configPath, read(configPath).replace(/\n(\[marketplaces)/, '# model = "mine"\n\n$1'));
    await world.cli("overnight");
    const task = await limitedWithQueue(world, limitIn(600), ["held"]);
    const delayed = async () =>
      (await (await fetch(`${url}/json?poll=1&scheduled=1`)).text())
        .split("\n")
        .filter((line) => line && JSON.parse(line).time * 1000 > Date.now() + 60_000);
    await until("the alarm", async () => (await delayed()).length === 1);
    await until("the supervisor", () => task.supervisors().length > 0);
    const listed = await world.cli("uninstall", "--purge");
    assert.match(listed.stdout, /end the wait of "work" \(project\)/);
    assert.deepEqual([listed.code, existsSync(unit), task.events("cancelled")], [1, true, []]);

    const removed = await world.cli("uninstall", "--purge", "--yes");
    assert.equal(removed.code, 0, removed.stdout + removed.stderr);
    assert.match(removed.stdout, /history still has it/);
    assert.equal(read(configPath).trimEnd(), `${configBefore.trimEnd()}\n# model = "mine"`);
    assert.deepEqual(await delayed(), []);
    await task.ended(2);
    assert.deepEqual(task.prompts(), ["work", "held"]);
    assert.deepEqual(
      sandbox.processes().filter((each) => each.command.includes(".cjs")),
      [],
    );
    const leftIn = (dir) => readdirSync(join(sandbox.env.CODEX_HOME, dir), { recursive: true });
    assert.deepEqual([leftIn("plugin-data"), leftIn("plugins/cache")], [[], []]);
    assert.deepEqual([unit, dirname(sandbox.settingsPath)].filter(existsSync), []);
  },
);
