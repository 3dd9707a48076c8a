import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { testSleepInhibitor } from "../../src/runtime/keep-awake.ts";
import { notify } from "../../src/system/notify.ts";
import { enterSandbox } from "../support/use-sandbox.ts";
import { until } from "../support/wait.ts";

test("in WSL, Windows is asked to stay awake and to notify, and PowerShell inherits no PSModulePath or LIB", {
  skip: process.platform !== "linux",
}, async (t) => {
  const { root, standIn } = enterSandbox(t);
  const seen = join(root, "seen");
  standIn("powershell.exe", `echo $(env | grep -iE '^(PSModulePath|LIB|LIBRARY)=') >> ${seen}; exec cat`);
  Object.assign(process.env, { WSL_DISTRO_NAME: "Ubuntu", PSModulePath: "7", Lib: "stale", LIBRARY: "kept" });
  assert.equal(await testSleepInhibitor(), null);
  assert.equal(await notify(true, { event: "armed", title: "", message: "" }), null);
  const lines = () => (existsSync(seen) ? readFileSync(seen, "utf8").trim().split("\n") : []);
  await until("both calls", () => lines().length === 2);
  assert.deepEqual(lines(), ["LIBRARY=kept", "LIBRARY=kept"]);
});
