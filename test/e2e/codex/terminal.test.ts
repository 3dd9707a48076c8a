import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { comeDue, LONG_MARGIN, SHORT_MARGIN } from "../../support/limits.ts";
import { reply } from "../../support/provider.ts";
import { cutPower, recoverAsCron } from "../../support/reboot.ts";
import { taskData } from "../../support/task-data.ts";
import { NEEDS_TMUX } from "../../support/terminal.ts";
import { imagesIn, PIXEL, saysFinishFirst, saysInOrder } from "../../support/turns.ts";
import { secondsFromNow, sleep, until } from "../../support/wait.ts";
import { startWorld } from "../../support/world.ts";

const terminalPid = (world) =>
  world.sandbox.processes().find(({ command }) => command.startsWith(`${world.binary} --remote`)).pid;

test("a terminal that stalls while a prompt is typed still sends it", NEEDS_TMUX, async (t) => {
  const world = await startWorld(t, { codex: { subscription: false } });
  world.provider.fallback = reply.ok("All finished.");
  const terminal = await world.openTerminal();
  const pid = terminalPid(world);
  process.kill(pid, "SIGSTOP");
  await Promise.all([terminal.type("work"), sleep(1500).then(() => process.kill(pid, "SIGCONT"))]);
  await terminal.waitFor("All finished.");
  assert.ok(world.provider.requests.some(({ userTexts }) => userTexts.at(-1) === "work"));
});

/** A message that has an image pasted in front of it. */
const WITH_IMAGE = "match this";

/** Types "build it" in a terminal, and queues `messages` with Tab before the turn gets `first` for a reply. */
async function buildIt(t, first, messages = [], options = {}) {
  const world = await startWorld(t, { settings: SHORT_MARGIN, codex: { subscription: false }, ...options });
  let open;
  // The terminal asks for a title too, from another thread.
  world.provider.fallback = (response, { taskId, userTexts }) => {
    if (open || userTexts.at(-1) !== "build it") return reply.ok()(response);
    open = { taskId, response };
  };
  const terminal = await world.openTerminal();
  await terminal.type("build it");
  const { taskId, response } = await until("the request", () => open);
  const task = taskData(world.sandbox, taskId);
  await task.watched();
  for (const message of messages) {
    if (message === WITH_IMAGE) {
      const path = join(world.sandbox.project, "shot.png");
      writeFileSync(path, Buffer.from(PIXEL, "base64"));
      await terminal.press(`\x1b[200~"${path}"\x1b[201~`);
      await terminal.waitFor("[Image #1]");
      await terminal.press(message);
      await terminal.waitFor(message);
      await sleep(500);
      await terminal.press("Tab");
    } else {
      await terminal.type(message, "Tab");
    }
    await terminal.waitFor(new RegExp(`↳ .*${message}`));
  }
  // A quick terminal gets its next message into the failed turn, a case with a test of its own. So it waits for the end.
  const pid = terminalPid(world);
  process.kill(pid, "SIGSTOP");
  first(response, { world, taskId });
  const transcript = () => readFileSync(task.state().adapter.transcriptPath, "utf8");
  await until("the turn's end", () => messages.length === 0 || transcript().includes('"task_complete"'));
  process.kill(pid, "SIGCONT");
  const requests = () => world.provider.requestsOf(taskId);
  return { world, terminal, task, requests, prompts: () => requests().map(({ userTexts }) => userTexts.at(-1)) };
}

describe("the terminal's own queue", { concurrency: 3, ...NEEDS_TMUX }, () => {
  const MESSAGES = ["commit", WITH_IMAGE, "push"];
  const settings = { ...LONG_MARGIN, resumeClosed: true };
  const waysOn = {
    async "its terminal closing"({ world, terminal, task }) {
      await task.logged("kept-open");
      await terminal.close();
      comeDue(world, settings);
    },
    "a retry": ({ world }) => world.cli("retry"),
    async "a reboot"({ world, task }) {
      await until("its Codex to be known", () => task.state()?.adapter.launch && task.state().adapter.host.lockStamp);
      await cutPower(world.sandbox);
      comeDue(world, settings);
      await recoverAsCron(world.sandbox);
    },
  };
  for (const [event, goOn] of Object.entries(waysOn)) {
    test(`meets a limit, outlasts ${event} with its image, and is answered by our continuation`, async (t) => {
      function limited(response, { world, taskId }) {
        const limit = reply.limit({ resetsAtSeconds: secondsFromNow(1) });
        world.provider.fallback = (next, request) => (request.taskId === taskId ? limit : reply.ok())(next);
        limit(response);
      }
      const built = await buildIt(t, limited, MESSAGES, { settings });
      const { world, task, requests } = built;
      const path = task.state().adapter.transcriptPath;
      await until("every message to have met the limit", () => {
        const { adapter, policy } = task.state();
        const text = readFileSync(path, "utf8");
        return text.includes('"push"') && adapter.offset === Buffer.byteLength(text) && !policy.turn;
      });
      const failed = requests().length;
      world.provider.fallback = reply.ok();
      await goOn(built);
      await until("the task to finish", () => task.state()?.policy.finishedAtMs);
      const [last, ...more] = requests().slice(failed);
      const texts = last.userTexts
        .filter((text) => !text.startsWith("<"))
        .map((text) => text.replace("[Image #1] ", ""));
      assert.deepEqual([texts, more], [["build it", ...MESSAGES, "resume"], []]);
      assert.deepEqual([imagesIn(last), saysInOrder(last), task.events("holding")], [1, true, []]);
      assert.equal(world.sandbox.notifications().filter(({ event }) => event === "armed").length, 1);
    });
  }

  test("after a 429 the model is told to finish the work first, and that is not called a typed message", async (t) => {
    const { task, requests, prompts } = await buildIt(t, reply.status(429), ["commit and push"]);
    assert.equal((await task.logged("cancelled")).reason, "newer-turn");
    await until("the queued message", () => requests().length === 2);
    assert.deepEqual([prompts()[1], saysFinishFirst(requests()[1])], ["commit and push", true]);
  });
});

test("an approval prompt shows until it is answered, though the command still runs", NEEDS_TMUX, async (t) => {
  function beforeInstall({ sandbox }) {
    const path = join(sandbox.env.CODEX_HOME, "config.toml");
    const config = readFileSync(path, "utf8");
    writeFileSync(path, config.replace('"never"', '"on-request"').replace("danger-full-access", "read-only"));
  }
  const command = { cmd: "sleep 60", yield_time_ms: 30_000, sandbox_permissions: "require_escalated" };
  const asks = reply.tool("exec_command", { ...command, justification: "May I?" });
  const { terminal, task, requests } = await buildIt(t, asks, [], { beforeInstall });
  await task.logged("approval");
  await terminal.waitFor("May I?");
  assert.equal(task.state().policy.turn.awaitsApproval, true);
  await terminal.answer("May I?", "y");
  await until("the prompt to be gone", () => !task.state().policy.turn.awaitsApproval);
  assert.deepEqual([requests().length, task.events("approval").length], [1, 1]);
});
