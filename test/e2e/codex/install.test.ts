// Installing from outside the checkout, with no build and no dependencies.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { renameSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { GUARD, PLUGIN } from "../../support/codex-home.ts";
import { repository, serveMarketplace } from "../../support/git-marketplace.ts";
import { hooksOf } from "../../support/hook-commands.ts";
import { reply } from "../../support/provider.ts";
import { sandboxFor } from "../../support/use-sandbox.ts";
import { startWorld } from "../../support/world.ts";

const runIn =
  ({ env, project }) =>
  async (program, ...args) =>
    (await promisify(execFile)(program, args, { env, cwd: project })).stdout;

describe("installing", { concurrency: 3, skip: process.platform === "win32" }, () => {
  for (const source of ["npm pack", "a git URL"]) {
    test(`the command runs when installed from ${source}`, async (t) => {
      const sandbox = sandboxFor(t);
      const [run, dir, prefix] = [runIn(sandbox), (await repository(sandbox)).dir, join(sandbox.home, "npm")];
      const spec = source === "npm pack" ? `./${(await run("npm", "pack", dir)).trim()}` : `git+${pathToFileURL(dir)}`;
      await run("npm", "install", "--global", "--offline", "--prefix", prefix, spec);
      const command = join(prefix, "bin", "auto-continue");
      assert.deepEqual(JSON.parse(await run(command, "status", "--json")).tasks, []);
      assert.equal(await run(command, "guard", "start"), "The observer is running.\n");
    });
  }

  test("hooks work in a home that a shell would misread, and a Node that fails blocks no prompt", async (t) => {
    const moveHome = ({ sandbox }) => {
      const odd = join(sandbox.home, 'Ke$ha "a" `b` 100% “小明”');
      renameSync(sandbox.env.CODEX_HOME, odd);
      sandbox.env.CODEX_HOME = odd;
    };
    const world = await startWorld(t, { host: "app", plugins: [PLUGIN, GUARD], beforeInstall: moveHome });
    const task = await world.task();
    const report = await task.ask("auto-continue doctor");
    assert.match(report, /No problems found/, report);

    world.sandbox.standIn("node", "echo broken >&2; exit 2");
    await task.say("work");
    assert.deepEqual(task.prompts(), ["work"]);
  });

  test("Codex installs both plugins from a git URL, and recovers", async (t) => {
    const { url: source } = await serveMarketplace(t, sandboxFor(t));
    const world = await startWorld(t, { source, plugins: [PLUGIN, GUARD], settings: { retry: { delaySeconds: 0 } } });
    const task = await world.task(reply.status(429));
    await task.type("work");
    await task.ended(2);
    const declared = [PLUGIN, GUARD].flatMap((plugin) => Object.keys(hooksOf(plugin)));
    assert.deepEqual([world.hooks.warnings, world.hooks.errors], [[], []]);
    assert.deepEqual([task.requests().length, world.hooks.hooks.length], [2, declared.length]);
  });
});
