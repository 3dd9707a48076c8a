import assert from "node:assert/strict";
import { readFileSync, unlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { INITIAL_STATE } from "../../../src/core/policy/state.ts";
import { textInput } from "../../../src/hosts/codex/app-server/requests.ts";
import { byQueue } from "../../../src/hosts/codex/delivery.ts";
import { QueueView } from "../../../src/hosts/codex/session/queued-messages.ts";
import { mayNeedRestart } from "../../../src/hosts/codex/session/sender.ts";
import { codexBinary } from "../../support/codex-home.ts";
import { reply } from "../../support/provider.ts";
import { enter } from "../../support/use-sandbox.ts";
import { until } from "../../support/wait.ts";
import { startWorld } from "../../support/world.ts";

test("a helper is started only for what Codex's files cannot rule out", {
  skip: process.platform === "win32",
}, async (t) => {
  const world = await startWorld(t, { host: "app" });
  const [mine, other] = [await world.task(reply.hang()), await world.task(reply.hang())];
  for (const task of [mine, other]) {
    await task.type("work");
    await until("the request", () => task.requests().length === 1);
  }

  enter(t, world.sandbox);
  const [binary, starts] = ["counted-codex", "starts"].map((name) => join(world.sandbox.root, name));
  writeFileSync(starts, "");
  writeFileSync(binary, `#!/bin/sh\necho >> "${starts}"\nexec "${codexBinary()}" "$@"\n`, { mode: 0o755 });
  const memory = { host: { binary }, tracker: {}, dropped: [] };
  const counts = [];
  let nowMs = Date.now();
  const log = ({ count }) => counts.push(count);
  const view = new QueueView(
    { id: mine.id, state: { ...INITIAL_STATE, turn: {} }, memory, record: {}, clock: { now: () => nowMs }, log },
    { errors: { retrying: (_job, _last, work) => work(), survive: (_job, work) => work() }, wake() {} },
  );
  const helpersAfter = async (change) => {
    await change;
    Array.from(view.update(false));
    await view.idle();
    return readFileSync(starts, "utf8").length;
  };

  assert.equal(await helpersAfter(other.queue("theirs")), 0);
  assert.equal(await helpersAfter(mine.queue("first")), 1);
  const [{ id }] = (await mine.call("thread/queue/list")).data;
  assert.equal(await helpersAfter(mine.call("thread/queue/delete", { queuedSubmissionId: id })), 2);
  // The deleted row is still in the files.
  assert.equal(await helpersAfter(other.queue("more of theirs")), 2);
  // This one is too long for a page of the database.
  const long = "第二 ".repeat(20_000);
  assert.equal(await helpersAfter(mine.queue(long)), 3);
  assert.deepEqual(counts, [1, 0, 1]);
  assert.equal(view.take(long, nowMs), undefined, "it has not left the queue");
  const takeFirst = async () =>
    mine.call("thread/queue/delete", { queuedSubmissionId: (await mine.call("thread/queue/list")).data[0].id });
  await takeFirst();
  assert.deepEqual([await view.lookFor("next"), await view.lookFor("next"), await helpersAfter()], [true, false, 4]);
  assert.deepEqual(view.take(long, nowMs), textInput(long));

  // Our own message takes one helper to queue, and none to read back.
  const ours = { taskId: mine.id, host: { binary }, failedTurnId: "turn", message: "go on", commit: async () => true };
  assert.equal(await helpersAfter(byQueue({ ...ours, onQueued: (id) => view.noteOurs(id) })), 5);

  await other.call("thread/goal/set", { objective: "finish" });
  assert.deepEqual([await mayNeedRestart(mine.id, { binary }), await helpersAfter()], [false, 5]);
  assert.deepEqual([await mayNeedRestart(other.id, { binary }), await helpersAfter()], [true, 6]);

  // With a database of a layout that we do not know, Codex is asked every half minute.
  writeFileSync(join(world.sandbox.env.CODEX_HOME, "queue_2.sqlite"), "");
  nowMs += 30_000;
  assert.equal(await helpersAfter(), 7);
  assert.equal(await helpersAfter(mine.queue("last")), 7);
  nowMs += 30_000;
  assert.equal(await helpersAfter(), 8);
  assert.equal(counts.at(-1), 1);

  // Of the messages ahead of ours, only one with the same words leaves a hook in doubt.
  unlinkSync(join(world.sandbox.env.CODEX_HOME, "queue_2.sqlite"));
  const [unlike, alike] = [await mine.queue("other words"), await mine.queue("go on")];
  let known;
  await byQueue({ ...ours, onQueued: (_id, ids) => (known = ids) });
  const ids = [id, unlike.queuedSubmission.id, alike.queuedSubmission.id];
  assert.deepEqual(
    ids.map((each) => known.includes(each)),
    [true, true, false],
  );
});
