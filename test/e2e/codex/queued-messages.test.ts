import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { textInput } from "../../../src/hosts/codex/app-server/requests.ts";
import { describeUnansweredMessages } from "../../../src/messages/chat.ts";
import { comeDue, LONG_MARGIN, limitedWithQueue, limitIn, SHORT_MARGIN, taskWithQueue } from "../../support/limits.ts";
import { meter, reply } from "../../support/provider.ts";
import { cutPower, recoverAsCron } from "../../support/reboot.ts";
import {
  fillsContext,
  imagesIn,
  isCompaction,
  PIXEL,
  SMALL_CONTEXT,
  saysFinishFirst,
  saysInOrder,
} from "../../support/turns.ts";
import { secondsFromNow, until } from "../../support/wait.ts";
import { startWorld } from "../../support/world.ts";

const IMAGE = { type: "image", url: `data:image/png;base64,${PIXEL}`, detail: null };

const waitOver = (task) => until("the wait to end", () => task.state()?.policy.phase.type === "idle");
const inputsOf = async (task) => (await task.call("thread/queue/list")).data.map(({ input }) => input);
const stops = (world) => world.sandbox.notifications().flatMap(({ reason }) => reason ?? []);

/** A task whose automatic compaction meets a limit of `seconds`, as does that of the first message queued behind it. */
async function limitedInCompaction(t, seconds, messages) {
  const world = await startWorld(t, { settings: SHORT_MARGIN, codex: SMALL_CONTEXT });
  // A failed compaction records no meter, and its message gives whole minutes. The meter before it has the seconds.
  function first(response, { taskId }) {
    const resetsAtSeconds = secondsFromNow(seconds);
    world.provider.script(taskId, reply.limit({ resetsAtSeconds }), reply.limit({ resetsAtSeconds }));
    fillsContext(meter({ usedPercent: 99, resetsAtSeconds }))(response);
  }
  return { world, task: await limitedWithQueue(world, first, messages) };
}

describe("queued messages", { concurrency: 3 }, () => {
  test("after a cancel that no watcher heard, they run in order at the reset with nothing of ours", async (t) => {
    const world = await startWorld(t, { settings: SHORT_MARGIN });
    const task = await limitedWithQueue(world, limitIn(10), ["A", "B", "C"]);
    await task.killWatcher();
    await world.cli("cancel");
    await task.ended(4);
    await waitOver(task);
    assert.deepEqual([task.prompts(), task.events("claimed")], [["work", "A", "B", "C"], []]);
    assert.ok(task.requests()[1].atMs >= Date.parse(task.events("armed")[0].dueAt));
    assert.deepEqual(task.events("gate-unanswered"), []);
    assert.ok(!task.requests().some(saysFinishFirst));
  });

  test("a cancel while the first runs still holds when that one is limited again", async (t) => {
    const world = await startWorld(t, { settings: LONG_MARGIN });
    const cancelThenLimit = (response) => world.cli("cancel").then(() => limitIn(3600)(response));
    const task = await limitedWithQueue(world, limitIn(1), ["A", "B"]);
    task.script(cancelThenLimit);
    comeDue(world);
    await task.logged("holding", {}, 2);
    assert.deepEqual([task.prompts(), task.state().policy.phase.wait.holdOnly], [["work", "A"], true]);
  });

  test("a limit during automatic compaction is waited out, and the held message is answered", async (t) => {
    const { task } = await limitedInCompaction(t, 5, ["A", "B"]);
    await task.logged("resumed");
    await task.ended(4);
    const asked = task.requests().filter(({ userTexts }) => !isCompaction(userTexts.at(-1)));
    assert.deepEqual(
      asked.map(({ userTexts }) => userTexts.filter((text) => /^(work|A|B|resume)$/.test(text)).join()),
      ["work", "work,A,B", "work,A,B,resume"],
    );
    assert.deepEqual([task.events("stopped"), task.events("cancelled")], [[], []]);
  });

  test("after a cancel, a message whose compaction had failed is started again", async (t) => {
    const { world, task } = await limitedInCompaction(t, 8, ["A"]);
    await world.cli("cancel");
    await until("A to be answered", () => task.prompts().at(-1) === "A");
    await waitOver(task);
    const { userTexts } = task.requests().at(-1);
    assert.deepEqual([userTexts.filter((text) => text === "A"), task.events("claimed")], [["A"], []]);
  });

  test("after a 429 the model is told to finish the interrupted work first, once", async (t) => {
    const task = await taskWithQueue(await startWorld(t), reply.status(429), ["commit", "push"]);
    await task.ended(3);
    assert.deepEqual(task.requests().map(saysFinishFirst), [false, true, false]);
    assert.equal((await task.logged("cancelled")).reason, "newer-turn");
  });

  test("a message that gets into the failing turn gets its note from our continuation", async (t) => {
    // The terminal does this by winning a race. A message sent while the turn's compaction fails is recorded alike.
    const world = await startWorld(t, { settings: { retry: { delaySeconds: 0 } }, codex: SMALL_CONTEXT });
    const joinedThen429 = (response) => task.type("commit").then(() => reply.status(429)(response));
    const task = await world.taskOnceWatched(fillsContext(), reply.status(500), joinedThen429);
    await task.say("fill the context");
    await task.type("work");
    const { input } = await until("the continuation", () => task.requests()[3]);
    const upToNote = input.slice(0, -1);
    assert.deepEqual(
      [upToNote.at(-2).content[0].text, upToNote.at(-1).content[0].text],
      ["commit", describeUnansweredMessages("en")],
    );
  });

  test("Esc puts a held message back whole, and deleting the task leaves none of it", async (t) => {
    const world = await startWorld(t, { host: "app", settings: SHORT_MARGIN });
    const messages = [[IMAGE], [...textInput("look 看"), IMAGE]];
    const task = await limitedWithQueue(world, limitIn(600), messages);
    await task.interrupt();
    await task.logged("restored", { whole: true });
    assert.deepEqual([await inputsOf(task), stops(world)], [messages, []]);

    task.script(limitIn(600));
    await task.type("more");
    await task.logged("holding", {}, 2);
    await task.call("thread/delete");
    await task.logged("watcher-ended");
    assert.equal(existsSync(join(task.dir, "held")), false);
    assert.doesNotMatch(readFileSync(join(task.dir, "state.json"), "utf8"), /look|base64/);
  });

  test("a held message outlasts archiving, and runs ahead of the rest of the queue once the task is back", async (t) => {
    const world = await startWorld(t);
    const task = await limitedWithQueue(world, limitIn(600), [[IMAGE, ...textInput("A")], "B"]);
    await task.call("thread/archive");
    await task.logged("watcher-ended", { reason: "archived" });
    await task.call("thread/unarchive");
    await task.call("thread/resume");
    task.script((response) => task.logged("restored").then(() => reply.ok()(response)));
    await task.type("back");
    await until(
      () => `the queue to run in ${JSON.stringify([task.prompts(), task.events()])}`,
      () => task.requests().length === 4,
    );
    assert.deepEqual([task.prompts(), imagesIn(task.requests()[2])], [["work", "back", "A", "B"], 1]);
  });

  test("an image that no watcher saw is not held, and so outlasts a retry, ahead of one that is held", async (t) => {
    const world = await startWorld(t, { settings: SHORT_MARGIN });
    const task = await world.taskOnceWatched(async (response) => {
      await task.killWatcher();
      await task.queue([IMAGE]);
      await task.queue([IMAGE, IMAGE]);
      limitIn(600)(response);
    }, limitIn(600));
    await task.type("work");
    await task.logged("holding");
    await world.cli("retry");
    await until("both messages to be answered", () => task.requests().length === 4);
    assert.deepEqual(task.requests().map(imagesIn), [0, 1, 1, 3]);
    assert.deepEqual([task.requests().map(saysInOrder), stops(world)], [[false, false, true, false], []]);
  });

  test("text typed into a held turn and the held message both outlast a retry", async (t) => {
    const world = await startWorld(t, { settings: SHORT_MARGIN });
    const task = await limitedWithQueue(world, limitIn(600), [[IMAGE, ...textInput("held")]]);
    await task.type("typed");
    await world.cli("retry");
    const asked = () =>
      task
        .requests()
        .at(-1)
        .userTexts.filter((text) => /^(held|typed)$/.test(text));
    await until(
      () => `both in ${JSON.stringify([task.prompts(), task.events()])}`,
      () => asked().length >= 2,
    );
    await until("the task to finish", () => task.state()?.policy.finishedAtMs);
    assert.deepEqual(
      [asked().sort(), imagesIn(task.requests().at(-1)), await task.queued()],
      [["held", "typed"], 1, []],
    );
  });

  test("a held image outlasts a reboot", async (t) => {
    const settings = { ...LONG_MARGIN, resumeClosed: true };
    const world = await startWorld(t, { settings });
    const task = await limitedWithQueue(world, limitIn(1), [[IMAGE, ...textInput("A")], "B"]);
    await until("its Codex to be known", () => task.state()?.adapter.launch && task.state().adapter.host.lockStamp);
    await cutPower(world.sandbox);
    comeDue(world, settings);
    await recoverAsCron(world.sandbox);
    await until(
      () => `B in ${JSON.stringify([task.prompts(), task.events()])}`,
      () => task.prompts().includes("B"),
    );
    const last = task.requests().at(-1);
    assert.deepEqual([last.userTexts.filter((text) => /^[AB]$/.test(text)), imagesIn(last)], [["A", "B"], 1]);
  });
});
