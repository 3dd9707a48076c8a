import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { REPO } from "../../support/sandbox.ts";
import { setUp } from "./support/omp.ts";

test("doctor follows the extension's installation in omp", async (t) => {
  const omp = await setUp(t, { install: [] });
  const script = `import(${JSON.stringify(join(REPO, "src/hosts/omp/host.ts"))})
    .then(async ({ diagnoseOmp }) => console.log(JSON.stringify(await diagnoseOmp("en"))))`;
  const diagnose = async () => {
    const output = await omp.run(process.execPath, "--import", import.meta.resolve("tsx"), "-e", script);
    return JSON.parse(output).map(({ level, text }) => `${level}: ${text}`);
  };
  const installed = ["ok: omp 18.2.3", "ok: omp-usage-limit-resume is installed in omp."];

  assert.deepEqual(await diagnose(), ["ok: omp 18.2.3", "note: omp-usage-limit-resume is not installed in omp."]);
  await omp.run("omp", "plugin", "link", join(REPO, "plugins", "omp-usage-limit-resume"));
  const linked = await diagnose();
  assert.deepEqual(linked.slice(0, 2), installed);
  assert.match(linked[2], /^note: .*omp config set codexResets\.autoRedeem no$/);
  await omp.run("omp", "plugin", "disable", "omp-usage-limit-resume");
  assert.equal((await diagnose())[1], "problem: omp-usage-limit-resume is disabled in omp.");
  omp.copyExtension();
  await omp.run("omp", "config", "set", "codexResets.autoRedeem", "no");
  assert.deepEqual(await diagnose(), installed);
  assert.deepEqual([omp.provider.requests, omp.provider.usageReads], [[], []]);
});
