import assert from "node:assert/strict";
import { appendFileSync, cpSync, existsSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runCli } from "../../support/cli.ts";
import { REPO } from "../../support/sandbox.ts";
import { setUp } from "./support/omp.ts";

const NAME = "omp-usage-limit-resume";

test("setup upgrades omp's link and its copy of the extension, and uninstall removes both", async (t) => {
  const { sandbox, run } = await setUp(t, { install: ["copy"] });
  const [ours, old] = [join(REPO, "plugins", NAME), join(sandbox.root, "old")];
  const [link, copy] = [`plugins/node_modules/${NAME}`, `agent/extensions/${NAME}.js`].map((path) =>
    join(sandbox.home, ".omp", path),
  );
  cpSync(ours, old, { recursive: true });
  const manifest = join(old, "package.json");
  writeFileSync(manifest, JSON.stringify({ ...JSON.parse(readFileSync(manifest, "utf8")), version: "0.1.0" }));
  await run("omp", "plugin", "link", old);
  appendFileSync(copy, "// older\n");

  assert.match((await runCli(sandbox, ["setup", "--yes"])).stdout, /^✓ omp: upgrade \S+ from 0\.1\.0 .*Restart omp/s);
  assert.equal(realpathSync(link), realpathSync(ours));
  assert.ok(readFileSync(copy).equals(readFileSync(join(ours, "dist", `${NAME}.js`))));

  assert.equal((await runCli(sandbox, ["uninstall", "--yes"])).code, 0);
  assert.deepEqual([link, copy, sandbox.settingsPath].filter(existsSync), [sandbox.settingsPath]);
});
