import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { diagnoseOmp } from "../../../src/hosts/omp/host.ts";
import { createSandbox } from "../../support/sandbox.ts";

test("doctor is silent with no omp, and has only a note when omp's folder is there but not its command", async (t) => {
  const sandbox = createSandbox();
  t.after(() => sandbox.close());
  Object.assign(process.env, sandbox.env, { PATH: sandbox.bin });
  assert.deepEqual(await diagnoseOmp("en"), []);
  mkdirSync(join(sandbox.home, ".omp", "agent"), { recursive: true });
  assert.deepEqual(
    (await diagnoseOmp("zh-CN")).map(({ level }) => level),
    ["note"],
  );
  process.env.PATH = sandbox.env.PATH;
});
