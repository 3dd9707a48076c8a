import assert from "node:assert/strict";
import { test } from "node:test";
import * as v from "valibot";
import { proxyStream, withOwningServer } from "../../../src/hosts/codex/app-server/control-socket.ts";
import { enter } from "../../support/use-sandbox.ts";
import { until } from "../../support/wait.ts";
import { startWorld } from "../../support/world.ts";

test("the way to the control socket that Windows takes, codex app-server proxy, starts a turn and leaves nothing", async (t) => {
  const world = await startWorld(t);
  const task = await world.task();
  await task.say("hello");
  enter(t, world.sandbox);
  const start = (rpc) => rpc.request("turn/start", { threadId: task.id, input: [] }, v.unknown());
  assert.equal(await withOwningServer("another-task", world.binary, start, proxyStream), null);
  await withOwningServer(task.id, world.binary, start, proxyStream);
  await task.ended(2);
  await until("the proxy to end", () => !world.sandbox.processes().some(({ command }) => command.includes("proxy")));
});
