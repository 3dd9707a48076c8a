import assert from "node:assert/strict";
import { test } from "node:test";
import * as v from "valibot";
import { CODEX } from "../../src/hosts/codex/info.ts";
import { runTask } from "../../src/runtime/run-task.ts";
import { taskDir } from "../../src/store/paths.ts";
import { fakeClock } from "../support/fake-clock.ts";
import { enterSandbox } from "../support/use-sandbox.ts";

test("a continuation is sent once although another watcher takes over between its claim and its send", async (t) => {
  enterSandbox(t);
  const clock = fakeClock(() => [taskDir(CODEX, "task")]);
  const events = [{ type: "turn-failed", turnId: "turn", atMs: clock.now(), failure: { type: "http-429" } }];
  const sent = [];
  let second;
  let over = false;
  const watch = (build, beforeCommit = async () => {}) => {
    const session = {
      read: () => [{ events: events.splice(0) }],
      status: () => ({ endReason: over ? "idle" : null }),
      changeStamp: () => String(over),
      async send(_, commit) {
        await beforeCommit();
        if (await commit(60_000)) sent.push(build);
        return "sent";
      },
    };
    const kind = { memorySchema: v.undefined(), newMemory: () => undefined, open: () => session };
    return runTask({ host: CODEX, session: kind, id: "task", build, clock });
  };
  const first = watch("old", async () => {
    second = watch("new");
    await clock.sleep(5000);
  });
  await clock.pass(20_000);
  over = true;
  await clock.pass(5000);
  assert.deepEqual([sent, await first, await second], [["new"], "replaced", "idle"]);
});
