import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, test } from "node:test";
import { comeDue, LONG_MARGIN, limitedTask, limitedWithQueue, limitIn, SHORT_MARGIN } from "../support/limits.ts";
import { reply } from "../support/provider.ts";
import { loggedIn } from "../support/task-data.ts";
import { sleep, until } from "../support/wait.ts";
import { startWorld } from "../support/world.ts";
import { endsWith } from "./support.ts";

/** Codex with the data folder on a small disk of its own, which can be broken and mended. */
async function onSmallDisk(t, fault, settings = SHORT_MARGIN) {
  let dir;
  const unmount = () => spawnSync("umount", ["--lazy", dir]).status === 0;
  t.after(() => {
    while (unmount());
  });
  const beforeInstall = ({ sandbox }) => {
    dir = join(sandbox.env.CODEX_HOME, "plugin-data");
    mkdirSync(dir);
    execFileSync("mount", ["-t", "tmpfs", "-o", "size=1m", "tmpfs", dir]);
  };
  const world = await startWorld(t, { settings, beforeInstall });
  // The disk itself cannot be remounted while a watcher has its stderr open there, so a read-only view goes over it.
  const cover = () => execFileSync("mount", ["--bind", "-o", "ro", dir, dir]);
  const fill = () => assert.throws(() => writeFileSync(join(dir, "filler"), Buffer.alloc(2 << 20)), /ENOSPC/);
  return fault === "full"
    ? { world, spoil: fill, mend: () => rmSync(join(dir, "filler")) }
    : { world, spoil: cover, mend: unmount };
}

const skip = !process.env.TEST_NAMESPACE && "no mount namespace";

async function toldOfStorage({ sandbox }) {
  await loggedIn(dirname(sandbox.settingsPath)).logged("stopped", { reason: "storage" });
  await until("a notification", () => sandbox.notifications().some(({ reason }) => reason === "storage"));
}

describe("a data folder that takes no writes", { concurrency: 4, skip }, () => {
  for (const fault of ["full", "read-only"]) {
    test(`${fault} from the start: none, and Codex works on`, async (t) => {
      const { world, spoil } = await onSmallDisk(t, fault);
      await spoil();
      const task = await world.task(reply.status(429));
      assert.equal(await task.ask("work"), "");
      await toldOfStorage(world);
      await sleep(3000);
      await endsWith(task, 0);
      assert.match(await task.ask("auto-continue doctor"), /✗ .* cannot be written/);
      assert.equal(world.sandbox.notifications().length, 1);
    });

    test(`${fault} at the deadline: the user is told, and one continuation follows once it is mended`, async (t) => {
      const { world, spoil, mend } = await onSmallDisk(t, fault);
      const task = await limitedTask(world, limitIn(10));
      await spoil();
      await toldOfStorage(world);
      await sleep(Math.max(0, Date.parse(task.events("armed")[0].dueAt) - Date.now()) + 5000);
      assert.equal(task.requests().length, 1);
      const { stdout } = await world.cli("status");
      assert.match(stdout, /Needs you.*The disk of .+plugin-data\S+ is full or cannot be written/s);
      assert.doesNotMatch(stdout, /continues now/);
      const { code, stderr } = await world.cli("cancel");
      assert.deepEqual([code, stderr.includes(dirname(dirname(task.dir)))], [1, true], stderr);
      await mend();
      await world.promptElsewhere();
      await endsWith(task, 1);
    });

    test(`${fault} mid-wait, with the user going on: none once it is mended`, async (t) => {
      const { world, spoil, mend } = await onSmallDisk(t, fault, LONG_MARGIN);
      const task = await limitedTask(world, limitIn(1));
      await spoil();
      await task.say("mine");
      comeDue(world);
      await sleep(4000);
      await mend();
      await endsWith(task, 1);
      assert.deepEqual(task.prompts(), ["work", "mine", "more"]);
    });
  }
});

describe("damaged files", { concurrency: 4 }, () => {
  test("corrupt state under a running watcher: one continuation", async (t) => {
    const world = await startWorld(t, { settings: LONG_MARGIN });
    const task = await limitedTask(world, limitIn(1));
    writeFileSync(join(task.dir, "state.json"), "\0\0\0");
    comeDue(world);
    await endsWith(task, 1);
  });

  test("corrupt state found by the next watcher: none, with the reason, and the file is kept", async (t) => {
    const world = await startWorld(t, { settings: SHORT_MARGIN });
    const task = await limitedTask(world, limitIn(600));
    await task.killWatcher();
    for (const name of ["state.json", "owner.json", "starting.json"])
      writeFileSync(join(task.dir, name), '{"version":1,"po');
    await world.promptElsewhere();
    await task.logged("state-unreadable");
    await task.logged("skipped", { reason: "before-hook" });
    assert.equal(readFileSync(join(task.dir, "state.json.unreadable"), "utf8"), '{"version":1,"po');
    await endsWith(task, 0);
  });

  test("corrupt state while a message is held: the message runs, once", async (t) => {
    const task = await limitedWithQueue(await startWorld(t, { settings: SHORT_MARGIN }), limitIn(7), ["one"]);
    await task.killWatcher();
    writeFileSync(join(task.dir, "state.json"), "");
    await until("the message to run", () => task.prompts().includes("one"));
    await task.logged("watcher-ended", { reason: "state-lost" });
    await endsWith(task, 1);
    assert.deepEqual([task.prompts(), await task.queued()], [["work", "one", "more"], []]);
  });

  for (const [what, paths] of [
    ["the data folder deleted", ["."]],
    ["the data folder half deleted", ["inbox", "lock", "state.json"]],
  ]) {
    test(`${what} mid-wait: the watcher ends, and the next prompt starts another`, async (t) => {
      const task = await limitedTask(await startWorld(t, { settings: SHORT_MARGIN }), limitIn(600));
      await until("the first quota read", () => task.state().policy.phase.wait.quotaReadAtMs);
      const pid = task.watcherPid();
      // A running watcher could write between two steps of the deletion.
      process.kill(pid, "SIGSTOP");
      for (const path of paths) rmSync(join(task.dir, path), { recursive: true });
      process.kill(pid, "SIGCONT");
      await until("the watcher to end", () => task.watchers().length === 0);
      const starts = task.events("watcher-started").length;
      await endsWith(task, 0);
      await task.logged("watcher-started", {}, starts + 1);
    });
  }

  test("a truncated transcript: none, with the reason, and the next failure is continued", async (t) => {
    const task = await limitedTask(await startWorld(t, { settings: SHORT_MARGIN }), limitIn(600));
    truncateSync(task.path, readFileSync(task.path).indexOf("\n") + 1);
    await task.logged("transcript-truncated");
    await task.logged("cancelled", { reason: "edited" });
    task.script(reply.status(429));
    await task.type("again");
    await task.logged("resumed");
    await task.ended(2);
    assert.deepEqual(task.prompts(), ["work", "again", "again"]);
  });
});
