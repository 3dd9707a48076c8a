import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { limitedTask, limitIn, SHORT_MARGIN } from "../../support/limits.ts";
import { cutPower } from "../../support/reboot.ts";
import { until } from "../../support/wait.ts";
import { startWorld } from "../../support/world.ts";

test("after a power cut a look at the tasks changes nothing, and a prompt takes every wait up", async (t) => {
  const world = await startWorld(t, { settings: SHORT_MARGIN });
  const [a, b] = [await limitedTask(world, limitIn(3600)), await limitedTask(world, limitIn(3600))];
  await until("both to know their Codex", () => [a, b].every((task) => task.state()?.adapter.host.lockStamp));
  await cutPower(world.sandbox);
  const stored = () => [a, b].map(({ dir }) => readFileSync(join(dir, "state.json"), "utf8"));
  const rowOfA = async () =>
    JSON.parse((await world.cli("status", "--json")).stdout).tasks.find(({ id }) => id === a.id);
  const opens = `cd '${world.sandbox.project}' && codex resume ${a.id}`;

  const before = stored();
  assert.deepEqual([(await rowOfA()).standing, stored(), world.sandbox.processes()], ["unwatched", before, []]);

  await world.launch();
  await b.call("thread/resume");
  await b.say("hello");
  await until("a watcher for the other task", () => a.state().hostAbsent);
  const row = await rowOfA();
  assert.deepEqual(
    [row.standing, row.watched, row.wayOn],
    ["app-closed", true, `It goes on once it is open again. To open it: ${opens}`],
  );

  await a.call("thread/resume");
  assert.match((await world.cli("retry", a.id)).stdout, /^Retrying/);
  await a.ended(2);
  assert.deepEqual(a.prompts(), ["work", "resume"]);
});
