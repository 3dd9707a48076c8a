import assert from "node:assert/strict";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { textInput } from "../../../src/hosts/codex/app-server/requests.ts";
import { limitedWithQueue, limitIn } from "../../support/limits.ts";
import { PIXEL } from "../../support/turns.ts";
import { until } from "../../support/wait.ts";
import { startWorld } from "../../support/world.ts";

const IMAGE = { type: "image", url: `data:image/png;base64,${PIXEL}`, detail: null };
const MESSAGES = [[...textInput("look 看"), IMAGE], textInput("next")];

describe("Codex's databases in another folder", { concurrency: 2 }, () => {
  const env = { CODEX_SQLITE_HOME: "moved" };
  for (const [name, options, folder] of [
    ["a relative CODEX_SQLITE_HOME", { env }, "project/moved"],
    ["sqlite_home, which outranks the variable", { env, codex: { extra: 'sqlite_home = "db"' } }, ".codex/db"],
  ]) {
    test(`with ${name}, the queue is counted and a held message goes back whole`, async (t) => {
      const world = await startWorld(t, { host: "app", ...options });
      assert.ok(existsSync(join(world.sandbox.home, folder, "queue_1.sqlite")));
      // A queue from before the move is still in the usual place.
      writeFileSync(join(world.sandbox.env.CODEX_HOME, "queue_1.sqlite"), "");
      const task = await limitedWithQueue(world, limitIn(600), MESSAGES);
      await until("both to be counted", () => task.state().queued === 2);
      await task.interrupt();
      await task.logged("restored", { whole: true });
      const { data } = await task.call("thread/queue/list");
      assert.deepEqual(
        data.map(({ input }) => input),
        MESSAGES,
      );
    });
  }
});
