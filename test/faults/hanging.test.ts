import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, test } from "node:test";
import { reply } from "../support/provider.ts";
import { startWorld } from "../support/world.ts";
import { endsWith, LONG_DELAY, queueWhileFrozen } from "./support.ts";

const settings = { retry: { delaySeconds: 1 }, desktopPipe: "always" };

async function failed(world) {
  const task = await world.task(reply.status(429));
  await task.type("work");
  await task.logged("armed");
  return task;
}

describe("a route that hangs", { concurrency: 4 }, () => {
  test("a control socket that never answers: one continuation, by the next route", async (t) => {
    const world = await startWorld(t, { host: "desktop", settings });
    const [dir, path] = [join(world.sandbox.env.CODEX_HOME, "app-server-control"), join(world.sandbox.root, "s")];
    const server = createServer((socket) => socket.resume().on("error", () => {}));
    await once(server.listen(path), "listening");
    t.after(() => server.close());
    mkdirSync(dir, { recursive: true });
    symlinkSync(path, join(dir, "app-server-control.sock"));
    const task = await failed(world);
    await task.logged("sent", { route: "pipe" });
    await endsWith(task, 1);
  });

  test("a pipe that hangs before the send: one continuation, by the queue", async (t) => {
    const world = await startWorld(t, { host: "desktop", settings });
    world.desktop.fault = "silent";
    const task = await failed(world);
    await task.logged("sent", { route: "queue" });
    await endsWith(task, 1);
  });

  test("a pipe that hangs after the send: none, with the reason", async (t) => {
    const world = await startWorld(t, { host: "desktop", settings });
    world.desktop.fault = "hang-call";
    const task = await failed(world);
    await task.logged("stopped", { reason: "unconfirmed" });
    await endsWith(task, 0);
  });

  test("a Codex that is frozen past the time to confirm: the queued message is withdrawn, and never runs", async (t) => {
    const world = await startWorld(t, { settings: LONG_DELAY });
    const task = await failed(world);
    await queueWhileFrozen(world, task);
    await task.logged("withdrawn");
    await task.logged("stopped", { reason: "unconfirmed" });
    process.kill(world.server.pid, "SIGCONT");
    assert.equal(task.events("stopped")[0].reason, "unconfirmed");
    await endsWith(task, 0);
  });
});
