// Codex reads a queued message before it deletes it, so a message that we have withdrawn can still start.
import assert from "node:assert/strict";
import { appendFileSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { HOUR_MS } from "../../src/core/time.ts";
import { isOurMessage, writeOutbox } from "../../src/hosts/codex/mailbox.ts";
import { codexMemoryOf } from "../../src/hosts/codex/memory.ts";
import { outboxPath } from "../../src/hosts/codex/task-files.ts";
import { OUR_CLIENT_ID } from "../../src/hosts/codex/transcript/turns.ts";
import { post } from "../../src/store/inbox.ts";
import { readTaskRecord } from "../../src/store/tasks.ts";
import { record } from "../support/transcript.ts";
import { enterSandbox } from "../support/use-sandbox.ts";
import { startContract } from "./drivers.ts";

const NEEDS_SHELL = { skip: process.platform === "win32" };

/** A helper whose queue has our message, and which answers a delete with `deleted`. */
const helper = (deleted) => `
readline.createInterface({ input: process.stdin }).on("line", (line) => {
  const { id } = JSON.parse(line);
  const data = [{ id: "entry", clientUserMessageId: "${OUR_CLIENT_ID}failed" }];
  if (id) console.log(JSON.stringify({ id, result: { data, deleted: ${deleted} } }));
});`;

/** A task with no wait, whose watcher has just tried to delete our message from the queue. */
async function withdrawing(t, deleted) {
  const { sandbox, clock, task: newTask } = startContract(t, "codex");
  sandbox.standIn("codex", `exec node -e '${helper(deleted)}'`);
  const task = await newTask({ id: "task" });
  writeOutbox("task", { version: 1, failedTurnId: "failed", text: "继续", expiresAtMs: clock.now() + HOUR_MS });
  task.begin("user");
  task.succeed();
  await clock.pass(2000);
  assert.equal(task.events("withdrawn").length, Number(deleted));
  return {
    clock,
    startQueuedTurn: () => appendFileSync(task.path, record.started("q", "queue", clock.now())),
    async askAsHook() {
      post(task.dir, { type: "gate", turnId: "q", hookPid: 1, likeOurs: true });
      await clock.pass(6000);
      return codexMemoryOf(readTaskRecord(task.dir)).gate.verdict;
    },
  };
}

for (const deleted of [true, false]) {
  const outcome = deleted ? "we deleted" : "was gone";

  test(
    `a message that ${outcome} is stopped if it starts after all, however slow its hook is`,
    NEEDS_SHELL,
    async (t) => {
      const { clock, startQueuedTurn, askAsHook } = await withdrawing(t, deleted);
      startQueuedTurn();
      await clock.pass(20_000);
      assert.deepEqual([await askAsHook(), existsSync(outboxPath("task"))], ["block", false]);
    },
  );

  test(`a message that ${outcome} is soon forgotten, so the user can queue the same words`, NEEDS_SHELL, async (t) => {
    const { clock, startQueuedTurn, askAsHook } = await withdrawing(t, deleted);
    await clock.pass(10_000);
    assert.equal(existsSync(outboxPath("task")), false);
    startQueuedTurn();
    assert.equal(await askAsHook(), "allow");
  });
}

test("a queued prompt is ours only if no other message can be it", (t) => {
  const { env } = enterSandbox(t);
  const [earlier, ours, theirs] = Array.from({ length: 3 }, () => crypto.randomUUID());
  const inFiles = (...ids) =>
    writeFileSync(join(env.CODEX_HOME, "queue_1.sqlite"), ids.map((id) => `${id}task{}`).join(""));
  const outbox = { version: 1, failedTurnId: "failed", text: "继续", expiresAtMs: 0 };
  writeOutbox("task", { ...outbox, knownIds: [ours, earlier] });
  assert.equal(isOurMessage("task", "继续"), false, "the queue's files cannot be read");
  inFiles(earlier, ours);
  assert.deepEqual([isOurMessage("task", "继续"), isOurMessage("task", "stop")], [true, false]);
  inFiles(earlier, ours, theirs);
  assert.equal(isOurMessage("task", "继续"), false, "the user has queued a message");
  inFiles(theirs);
  writeOutbox("task", outbox);
  assert.equal(isOurMessage("task", "继续"), false, "ours may never have been queued");
});
