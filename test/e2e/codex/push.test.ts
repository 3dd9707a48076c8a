import assert from "node:assert/strict";
import { test } from "node:test";
import { reply } from "../../support/provider.ts";
import { SECRET, startPushServices } from "../../support/push-services.ts";
import { until } from "../../support/wait.ts";
import { startWorld } from "../../support/world.ts";

test("a phone that is added in the chat hears of a dead task, even if the sender is killed in an outage", async (t) => {
  const world = await startWorld(t);
  const services = await startPushServices(t);
  const task = await world.taskOnceWatched(reply.cut());
  assert.match(await task.ask(`auto-continue psuh add ${services.entry("feishu").url}`), /not sent to the model/);
  assert.match(await task.ask("```sh\n$ auto-continue logs api\n```"), /^"auto-continue logs" runs in a terminal/);
  const added = await task.ask(
    `auto-continue push add ${services.entry("feishu").url} --type feishu --secret ${SECRET}`,
  );
  assert.equal(added, "Added feishu. A test message was delivered.");
  assert.equal(await task.ask("auto-continue config set language zh-cn"), 'language = "zh-CN"');

  services.override = (response) => response.writeHead(503).end();
  await task.say("Fix the tests");
  await task.logged("push-failed");
  const senders = () => world.sandbox.processes().filter(({ command }) => command.includes("app.cjs push"));
  process.kill(senders()[0].pid, "SIGKILL");
  services.override = null;
  // The task's own watcher would replace the sender too, but later than a new task's does.
  await world.promptElsewhere();
  await task.logged("push-sent");
  assert.match(services.shown[1], /^Codex 需要你处理 · project · .*auto-continue overnight/s);
  await until("the sender to end", () => senders().length === 0);
  assert.deepEqual([services.shown.length, task.requests().length], [2, 1]);
});
