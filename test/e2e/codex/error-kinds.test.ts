// Codex's own kinds of error, from the pinned Codex itself.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ERROR_KINDS } from "../../../src/hosts/codex/transcript/classify.ts";
import { codexBinary, runCodex } from "../../support/codex-home.ts";
import { reply } from "../../support/provider.ts";
import { sandboxFor } from "../../support/use-sandbox.ts";
import { startWorld } from "../../support/world.ts";

test("we name every kind of error in Codex's schema", async (t) => {
  const sandbox = sandboxFor(t);
  await runCodex(sandbox, codexBinary(), ["app-server", "generate-ts", "--experimental", "--out", sandbox.project]);
  const type = readFileSync(join(sandbox.project, "v2", "CodexErrorInfo.ts"), "utf8");
  // The protocol has the names in camel case, and the transcript in snake case.
  const kinds = [...type.matchAll(/"(\w+)"/g)].map(([, name]) => name.replace(/[A-Z]/g, "_$&").toLowerCase());
  assert.ok(kinds.includes("usage_limit_exceeded"), type);
  assert.deepEqual(
    kinds.filter((kind) => !(kind in ERROR_KINDS)),
    [],
  );
});

test("a tier or a policy with no capacity is retried in persistent mode", async (t) => {
  const world = await startWorld(t, { settings: { retry: { mode: "persistent", delaySeconds: 0 } } });
  const full = (status, code) => reply.status(status, { type: code, code, message: "Please try again later." });
  const task = await world.task(full(429, "flex_unavailable"), full(503, "policy_capacity_unavailable"));
  await task.type("work");
  await task.ended(3);
  assert.deepEqual(
    task.events("failed").map(({ kind, cause }) => [kind, cause]),
    [
      ["transient", "flex_unavailable"],
      ["transient", "policy_capacity_unavailable"],
    ],
  );
  assert.equal(task.requests().length, 3);
});
