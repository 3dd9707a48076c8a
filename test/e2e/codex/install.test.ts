// Installing from outside the checkout, with no build and no dependencies.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { GUARD, PLUGIN } from "../../support/codex-home.ts";
import { hooksOf } from "../../support/hook-commands.ts";
import { reply } from "../../support/provider.ts";
import { REPO } from "../../support/sandbox.ts";
import { sandboxFor } from "../../support/use-sandbox.ts";
import { startWorld } from "../../support/world.ts";

const runIn =
  ({ env, project }) =>
  async (program, ...args) =>
    (await promisify(execFile)(program, args, { env, cwd: project })).stdout;

/** A git repository with what a clone of this one would hold. */
async function repository(sandbox) {
  const [run, dir] = [runIn(sandbox), join(sandbox.root, "repo")];
  const files = await promisify(execFile)("git", ["ls-files", "-coz", "--exclude-standard"], { cwd: REPO });
  for (const file of files.stdout.split("\0").filter((name) => name && existsSync(join(REPO, name))))
    cpSync(join(REPO, file), join(dir, file));
  const git = (...args) => run("git", "-C", dir, "-c", "user.name=test", "-c", "user.email=test@example.com", ...args);
  for (const args of [["init"], ["add", "."], ["commit", "-m", "test"], ["update-server-info"]]) await git(...args);
  return dir;
}

describe("installing", { concurrency: 3, skip: process.platform === "win32" }, () => {
  for (const source of ["npm pack", "a git URL"]) {
    test(`the command runs when installed from ${source}`, async (t) => {
      const sandbox = sandboxFor(t);
      const [run, dir, prefix] = [runIn(sandbox), await repository(sandbox), join(sandbox.home, "npm")];
      const spec = source === "npm pack" ? `./${(await run("npm", "pack", dir)).trim()}` : `git+${pathToFileURL(dir)}`;
      await run("npm", "install", "--global", "--offline", "--prefix", prefix, spec);
      const command = join(prefix, "bin", "auto-continue");
      assert.deepEqual(JSON.parse(await run(command, "status", "--json")).tasks, []);
      assert.equal(await run(command, "guard", "start"), "The observer is running.\n");
    });
  }

  test("Codex installs both plugins from a git URL, and recovers", async (t) => {
    const dir = await repository(sandboxFor(t));
    const server = createServer(({ url }, response) => {
      const path = join(dir, ".git", url.split("?")[0].replace("/repo.git", ""));
      response.writeHead(existsSync(path) ? 200 : 404).end(existsSync(path) ? readFileSync(path) : "");
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    t.after(() => server.close());
    const source = `http://127.0.0.1:${server.address().port}/repo.git`;
    const world = await startWorld(t, { source, plugins: [PLUGIN, GUARD], settings: { retry: { delaySeconds: 0 } } });
    const task = await world.task(reply.status(429));
    await task.type("work");
    await task.ended(2);
    const declared = [PLUGIN, GUARD].flatMap((plugin) => Object.keys(hooksOf(plugin)));
    assert.deepEqual([world.hooks.warnings, world.hooks.errors], [[], []]);
    assert.deepEqual([task.requests().length, world.hooks.hooks.length], [2, declared.length]);
  });
});
