import assert from "node:assert/strict";
import { test } from "node:test";
import { standInInhibitor } from "../../support/inhibitor.ts";
import { startNtfy } from "../../support/ntfy.ts";
import { reply } from "../../support/provider.ts";
import { until } from "../../support/wait.ts";
import { startWorld } from "../../support/world.ts";

test("a tap on the phone revives a dead Codex task once, and the alarm stands while it works", async (t) => {
  const world = await startWorld(t);
  const ntfy = await startNtfy(t);
  standInInhibitor(world.sandbox);
  const { promise: mayFinish, resolve: finish } = deferred();
  const task = await world.taskOnceWatched(reply.cut(), (...args) => mayFinish.then(() => reply.ok()(...args)));
  assert.match(
    await task.ask(`auto-continue push add ${ntfy.url} --type ntfy --buttons --alarm`),
    /^Added ntfy\. A test message was delivered\.\n.*Whoever can read this topic can press them.*\nIn overnight mode/,
  );

  await task.say("The secret plan");
  const notice = await ntfy.shown(/^Codex needs you/);
  assert.match(notice.title, new RegExp(`^Codex needs you · project · ${task.id.slice(0, 8)}`));
  assert.match(notice.message, new RegExp(`To open it: .*codex resume ${task.id}`));
  assert.deepEqual(
    notice.actions.map(({ label }) => label),
    ["Retry", "Keep trying", "Cancel"],
  );
  await ntfy.tap(notice, "Keep trying");
  await ntfy.tap(notice, "Retry");
  await ntfy.shown(/^You tapped Keep trying.*\nRetrying .*Overnight mode is on/);
  await ntfy.shown(/^You tapped Retry.*\nNothing was done/);
  assert.equal((await ntfy.shown(/^message_clear$/)).sequence_id, notice.sequence_id);
  await ntfy.shown(/has gone silent, with 1 task unfinished/);

  finish();
  await task.ended(3);
  assert.equal(task.requests().length, 2);
  await world.cli("overnight", "off");
  await until(
    "the listener to end",
    () => !world.sandbox.processes().some(({ command }) => command.includes("listener.cjs")),
  );
  assert.deepEqual(await ntfy.delayed(), []);
  assert.doesNotMatch(JSON.stringify(await ntfy.events()), /secret plan/);
});

function deferred() {
  let resolve;
  const promise = new Promise((each) => {
    resolve = each;
  });
  return { promise, resolve };
}
