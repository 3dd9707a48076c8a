// What is a stall and what is not, for every host on a fake clock, with the default of 15 minutes.

import assert from "node:assert/strict";
import { appendFileSync, statSync } from "node:fs";
import { describe, test } from "node:test";
import { HOUR_MS, MINUTE_MS } from "../../src/core/time.ts";
import { forgetHold, recordHold } from "../../src/guard/held-tasks.ts";
import { GUARDED_CLAUDE } from "../../src/hosts/claude/info.ts";
import { GUARDED_CODEX } from "../../src/hosts/codex/info.ts";
import { readJson } from "../../src/store/files.ts";
import { recordPath } from "../../src/store/paths.ts";
import * as claude from "../hosts/claude/support/records.ts";
import { record } from "../support/transcript.ts";
import { startContract } from "./drivers.ts";

const codexTurn = (task, clock) => ({
  request: () => appendFileSync(task.path, record.context({}, clock.now())),
  callTool: () => appendFileSync(task.path, record.called(clock.now())),
  endTool: () => appendFileSync(task.path, record.output("", clock.now())),
});

/** The driver's own first records are from before its process started, so a run does not read them. */
const headlessTurn = (task, clock) => ({
  ...codexTurn(task, clock),
  request() {
    const atMs = clock.now();
    appendFileSync(
      task.path,
      record.started("t", "exec", atMs) + record.context({}, atMs) + record.message("work", undefined, atMs),
    );
  },
});

function claudeTurn(task, clock) {
  const write = (entry) =>
    appendFileSync(task.path, `${JSON.stringify({ ...entry, timestamp: new Date(clock.now()) })}\n`);
  const message = { id: "m", stop_reason: "tool_use", content: [{ type: "tool_use", id: "c", name: "Bash" }] };
  return {
    async request() {
      // The driver starts a watcher only at a failure. This one stays, and takes the user's next turn.
      await task.tooMany();
      await clock.pass(1000);
      task.begin("user");
    },
    callTool: () => write({ ...claude.answer(), message }),
    endTool: () => write(claude.user([{ type: "tool_result", tool_use_id: "c" }])),
    waitForLimit: () => write({ ...claude.notice(""), subtype: "api_error", retryInMs: HOUR_MS }),
  };
}

const ompTurn = ({ host }) => ({
  request: () => host.emit("turn_start"),
  async callTool() {
    await host.emit("message_end", { message: { role: "assistant", stopReason: "toolUse" } });
    await host.emit("tool_execution_start", { toolCallId: "c", toolName: "bash" });
  },
  async endTool() {
    await host.emit("tool_execution_end", { toolCallId: "c", toolName: "bash" });
    await host.emit("turn_start");
  },
  waitForLimit: () => host.emit("auto_retry_start", { delayMs: HOUR_MS }),
});

const TURNS = { codex: codexTurn, claude: claudeTurn, omp: ompTurn, headless: headlessTurn };
const GUARDS = { codex: GUARDED_CODEX, claude: GUARDED_CLAUDE };

for (const [host, turnOf] of Object.entries(TURNS)) {
  /** A task whose turn has just sent a request. `awake` lets minutes pass with no sleep. */
  async function requesting(t, settings) {
    const { clock, task: newTask } = startContract(t, host, settings);
    const task = await newTask({ id: "task" });
    const turn = turnOf(task, clock);
    await task.begin("user");
    await turn.request();
    async function awake(minutes, eachTime = () => {}) {
      for (let passedMs = 0; passedMs < minutes * MINUTE_MS; passedMs += 5000) {
        eachTime();
        await clock.jump(5000);
      }
    }
    return { clock, task, turn, awake, stalls: () => task.events("stalled").length };
  }

  test(`${host}: a long command is shown after 15 minutes, and is neither reported nor interrupted`, async (t) => {
    const { task, turn, awake } = await requesting(t, { "retry.mode": "persistent", keepAwake: true });
    const stored = () => readJson(recordPath(task.dir)).policy;
    await turn.callTool();
    await awake(14);
    assert.equal(stored().toolWait, undefined);
    await awake(2);
    assert.deepEqual([stored().toolWait.on, stored().toolWait.needsUser], ["command", undefined]);
    await turn.endTool();
    await awake(1);
    assert.deepEqual([stored().toolWait, stored().interrupts], [undefined, undefined]);
  });

  describe(`a silent turn on ${host}`, () => {
    test("stalls once, after 15 waking minutes in which nothing is stored, and progress clears that", async (t) => {
      const { clock, task, turn, awake, stalls } = await requesting(t);
      await awake(1);
      const storedAtMs = statSync(recordPath(task.dir)).mtimeMs;
      await clock.jump(8 * HOUR_MS);
      await awake(13.5);
      assert.deepEqual([stalls(), statSync(recordPath(task.dir)).mtimeMs], [0, storedAtMs]);
      await awake(2);
      assert.deepEqual([stalls(), !!task.policy().turn.stall], [1, true]);
      await turn.callTool();
      await awake(0.5);
      assert.equal(task.policy().turn.stall, undefined);
    });

    test("does not stall in a tool call, and does once the model has its result", async (t) => {
      const { turn, awake, stalls } = await requesting(t, { "stall.minutes": 1 });
      await turn.callTool();
      await awake(3);
      assert.equal(stalls(), 0);
      await turn.endTool();
      await awake(1.5);
      assert.equal(stalls(), 1);
    });

    if (GUARDS[host]) {
      test("does not stall while the guard holds it", async (t) => {
        const { clock, awake, stalls } = await requesting(t, { "stall.minutes": 1 });
        const hold = { taskId: "task", turnId: "t", cwd: "", sinceMs: clock.now(), untilMs: clock.now() + HOUR_MS };
        await awake(3, () => recordHold(GUARDS[host], { ...hold, ours: false }, clock.now()));
        forgetHold(GUARDS[host], clock.now());
        await awake(0.75);
        assert.equal(stalls(), 0);
      });
    }

    if (host === "claude" || host === "omp") {
      test("does not stall in the agent's own wait for a limit", async (t) => {
        const { turn, awake, stalls } = await requesting(t, { "stall.minutes": 1 });
        await turn.waitForLimit();
        await awake(3);
        assert.equal(stalls(), 0);
      });
    }

    if (host === "codex") {
      test("is only reported on Desktop, and a new watcher does not report it again", async (t) => {
        const { task, awake, stalls } = await requesting(t, { "stall.minutes": 1, "retry.mode": "persistent" });
        await awake(3);
        await task.kill();
        await task.start();
        await task.command("retry");
        await awake(3);
        assert.deepEqual([stalls(), task.events("interrupting"), task.sent], [1, [], []]);
      });
    }
  });
}
