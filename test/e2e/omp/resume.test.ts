import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { liveOwner } from "../../../src/store/owner.ts";
import { until } from "../../support/wait.ts";
import { inSeconds } from "./support/accounts.ts";
import { CONTINUATION, LOADED, PROMPT, SIDE_BY_SIDE, setUp } from "./support/omp.ts";

describe("omp resumes", SIDE_BY_SIDE, () => {
  test("once, on the first account to open, showing credits and spending none (linked)", async (t) => {
    const omp = await setUp(t, {
      accounts: ["a", "b"],
      install: ["link"],
      config: { codexResets: { autoRedeem: "no" } },
      env: { DEBUG: "1" },
    });
    const { provider } = omp;
    const expiry = new Date(Date.now() + 20 * 86_400_000).toISOString();
    const terminal = await omp.open();
    Object.assign(provider.accounts.b, { resetsAtSeconds: inSeconds(3 * 3600), credits: [expiry, expiry] });
    const armed = await omp.hitLimit(terminal, 8);

    assert.equal(Date.parse(armed.dueAt) - Date.parse(armed.resetsAt), 1000);
    const waiting = await terminal.waitFor(/⏳ Codex resume in \d+s @ \d{1,2}:\d\d [AP]M • 2 credit\(s\)/);
    assert.ok(waiting.includes(`accounts 2, blocked 2, earliest usable ${armed.resetsAt}, credits 2`), waiting);
    assert.equal(waiting.match(/b@example\.test: expires \d\d:\d\d on \w{3} \d+/g).length, 2);
    assert.equal(waiting.split(LOADED).length, 2);
    assert.deepEqual([liveOwner(omp.taskDir()).pid], omp.pids());

    await terminal.waitFor(/finished 1[\s\S]*✓ Codex ready/);
    await until("the status to clear", async () => !(await terminal.screen()).includes("✓ Codex ready"));
    const [served, ...more] = provider.served();
    assert.deepEqual([served.account, served.userTexts, more], ["a", [PROMPT, CONTINUATION], []]);
    assert.ok(provider.usageReads.some((atMs) => atMs >= Date.parse(armed.dueAt) && atMs < served.atMs));
    assert.deepEqual(provider.posts, []);
    await until("the task to be let go", () => !liveOwner(omp.taskDir()) && omp.sandbox.notifications().length >= 3);
    assert.deepEqual(
      omp.sandbox.notifications().map(({ event }) => event),
      ["armed", "resumed", "finished"],
    );
    assert.match(omp.taskIds()[0], /^[\da-f-]{36}-[\da-f]{8}$/);
    for (const file of ["events.jsonl", "state.json"]) {
      assert.doesNotMatch(readFileSync(join(omp.taskDir(), file), "utf8"), /example\.test|report|finished\b/);
    }
  });

  test("after rechecking a limit that has no reset time, with omp's own retries off (copied)", async (t) => {
    const omp = await setUp(t, { config: { retry: { enabled: false } }, env: { OMP_RESUME_RECHECK_MS: "4000" } });
    const terminal = await omp.open();
    omp.provider.accounts.a.resetsAtSeconds = null;
    await terminal.type(PROMPT);

    await terminal.waitFor(/⏳ recheck in \ds @ \d\d:\d\d/);
    assert.equal((await omp.logged("moved")).source, "estimate");
    assert.equal(omp.continuations(), 0);
    omp.provider.accounts.a.resetsAtSeconds = 0;
    await terminal.waitFor("finished 1");
    assert.equal(omp.continuations(), 1);
  });
});
