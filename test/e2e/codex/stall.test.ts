// Turns that hang or ask, and turns that only take long, on real Codex.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { textInput } from "../../../src/hosts/codex/app-server/requests.ts";
import { reply } from "../../support/provider.ts";
import { sleep, until } from "../../support/wait.ts";
import { startWorld } from "../../support/world.ts";

/** Long enough that a busy machine does not look like a stall. */
const STALL_MS = 5000;
const settings = { "stall.minutes": STALL_MS / 60_000, "retry.mode": "persistent", "retry.delaySeconds": 0 };

const sse = (event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`;
const message = (text) => ({ type: "message", role: "assistant", id: "m", content: [{ type: "output_text", text }] });

/** Opens a reply, and sends `piece` five times a second. After `forMs`, it ends the reply. */
const trickle =
  (piece, forMs = Number.POSITIVE_INFINITY, item = message("done")) =>
  async (response) => {
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.write(sse({ type: "response.created", response: { id: "r" } }));
    response.write(sse({ type: "response.output_item.added", item }));
    for (const untilMs = Date.now() + forMs; Date.now() < untilMs && !response.destroyed; await sleep(200))
      response.write(sse(piece));
    response.write(sse({ type: "response.output_item.done", item }));
    response.end(sse({ type: "response.completed", response: { id: "r" } }));
  };
const keepAlives = trickle({ type: "response.in_progress", response: { id: "r" } });
const finished = (task) => until("the task to finish", () => task.state()?.policy.finishedAtMs);
const viewOf = async (world, task) =>
  JSON.parse((await world.cli("status", "--json")).stdout).tasks.find(({ id }) => id === task.id);

describe("a turn that does not end", { concurrency: 3 }, () => {
  test("a goal that gets only keep-alives is interrupted, and goes on", async (t) => {
    const world = await startWorld(t, { settings: { ...settings, "stall.minutes": 0.015 } });
    const giveUp = reply.tool("update_goal", { status: "blocked" }, {}, "goals");
    const task = await world.task(keepAlives, reply.ok(), giveUp);
    await task.call("thread/goal/set", { objective: "finish" });
    await task.ended(3);
    const triggers = task.records("task_started").map(({ payload }) => payload.turn_attribution.turn_trigger);
    assert.deepEqual([triggers, task.events("interrupting").length], [["goal", "auto_continue", "goal"], 1]);
  });

  test("a reply that streams, a long command, a review and a question are no stalls", async (t) => {
    const world = await startWorld(t, { settings });
    const long = 3 * STALL_MS;
    const question = { id: "q", header: "Which", question: "Which one?" };
    const options = ["A", "B"].map((label) => ({ label, description: label }));
    const command = reply.tool("exec_command", { cmd: `sleep ${long / 1000}`, yield_time_ms: 2 * long });
    const [streams, runs, reviews, asks] = await Promise.all([
      world.task(trickle({ type: "response.output_text.delta", item_id: "m", delta: "word " }, long)),
      world.task(command, reply.ok()),
      world.task(reply.ok()),
      world.task(reply.tool("request_user_input", { questions: [{ ...question, options }] })),
    ]);
    const collaborationMode = { mode: "plan", settings: { model: "gpt-6-sol" } };
    await asks.call("turn/start", { input: textInput("plan"), collaborationMode });
    await reviews.say("work");
    // The reviewer is a task of its own, with no script.
    world.provider.fallback = (response) => sleep(long).then(() => reply.ok()(response));
    await reviews.call("review/start", { target: { type: "custom", instructions: "look" } });
    await Promise.all([streams.say("work"), runs.say("work"), reviews.ended(2)]);
    await Promise.all([streams, runs].map(finished));
    await asks.logged("approval");
    const { standing, needsYou } = await viewOf(world, asks);
    assert.deepEqual([standing, needsYou], ["approval", true]);
    assert.deepEqual(
      [streams, runs, reviews, asks].map((task) => task.events("stalled").length),
      [0, 0, 0, 0],
    );
  });

  test("a tool call whose input streams unseen is reported as silent, and left to finish", async (t) => {
    const world = await startWorld(t, { settings });
    const call = { type: "function_call", id: "f", name: "exec_command", call_id: "c", arguments: '{"cmd":"true"}' };
    const piece = { type: "response.function_call_arguments.delta", item_id: "f", delta: " " };
    const task = await world.task(trickle(piece, 4 * STALL_MS, call), reply.ok());
    await task.say("work");
    await finished(task);
    assert.deepEqual(
      [task.events("stalled").length, task.events("interrupting"), task.records("function_call_output").length],
      [1, [], 1],
    );
  });

  test("with the default mode a hung turn is reported, and retry interrupts and continues it", async (t) => {
    const world = await startWorld(t, { settings: { "stall.minutes": settings["stall.minutes"] } });
    const task = await world.task(reply.hang());
    await task.type("work");
    const told = await until("the notification", () => world.sandbox.notifications()[0]);
    assert.equal(told.event, "stalled");
    assert.match((await world.cli("status")).stdout, /Needs you[\s\S]*Nothing has come from the model for \d+s\./);
    assert.match((await world.cli("retry")).stdout, /^Retrying/);
    await finished(task);
    assert.deepEqual([task.requests().length, task.records("turn_aborted").length], [2, 1]);
  });
});
