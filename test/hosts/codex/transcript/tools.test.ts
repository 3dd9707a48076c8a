// The records are those of Codex 0.177.3, less the fields that we do not read.
import assert from "node:assert/strict";
import { test } from "node:test";
import { backgroundTool } from "../../../../src/hosts/codex/transcript/tools.ts";
import { CODEX_READER } from "../../../../src/hosts/codex/transcript/turns.ts";
import { record } from "../../../support/transcript.ts";

const line = (type, payload) => JSON.stringify({ timestamp: new Date(), type, payload });
const call = (id, name, more) => line("response_item", { type: "function_call", call_id: id, name, ...more });
const script = (id, input) => line("response_item", { type: "custom_tool_call", call_id: id, name: "exec", input });
const result = (id, output = "") => line("response_item", { type: "function_call_output", call_id: id, output });
const commentary = (text) =>
  line("response_item", { type: "message", role: "assistant", phase: "commentary", content: [{ text }] });
const commandEnd = (id) =>
  line("event_msg", { type: "item_completed", item: { type: "CommandExecution", process_id: id } });
const OPENING = [record.started("t", "user"), record.context(), record.message("work")];

function read(...lines) {
  let [state, events] = [CODEX_READER.initial, []];
  for (const text of lines) {
    const next = CODEX_READER.read(state, CODEX_READER.parse(text), {});
    [state, events] = [next.state, [...events, ...next.events]];
  }
  return { state, events, tool: CODEX_READER.awaitedTool(state), waitsOnModel: !!CODEX_READER.modelWaitStamp(state) };
}

test("a turn that ends on commentary or on a tool's result has no final reply, unless it asks", () => {
  for (const [lines, reply, ending] of [
    [[commentary("I will look.")], "I will look.", "empty-reply"],
    [[call("a", "exec_command"), result("a")], null, "empty-reply"],
    [[commentary("French or German?")], "French or German?", "asks"],
    [[commentary("I will look."), call("a", "exec_command"), result("a"), record.said("Done.")], "Done.", undefined],
  ]) {
    const end = read(...OPENING, ...lines, record.complete("t", reply)).events.at(-1);
    assert.equal(end.failure?.type ?? (end.asks && "asks"), ending);
  }
});

test("a plan is read from its call or from a script, and not from a patch that mentions one", () => {
  const plan = '{plan: [{step: "a", status: "completed"}, {"step":"b","status":"pending"}]}';
  const stepsIn = (text) => read(...OPENING, text).events.at(-1).steps;
  assert.deepEqual(stepsIn(call("a", "update_plan", { arguments: plan })), { done: 1, total: 2 });
  assert.deepEqual(stepsIn(script("a", `await tools.update_plan(${plan})`)), { done: 1, total: 2 });
  assert.equal(stepsIn(call("a", "apply_patch", { input: `+tools.update_plan(${plan})` })), undefined);
});

test("a wait is on the oldest open call, and stays the same one while the model polls", () => {
  const mcp = call("a", "query", { namespace: "mcp__db" });
  assert.equal(read(...OPENING, mcp, call("b", "exec_command"), result("b")).tool.on, "mcp");
  assert.equal(read(...OPENING, mcp, result("a")).tool, null);
  const polled = [script("a", "await tools.mcp__db__query({})"), result("a"), call("b", "wait"), result("b")];
  assert.deepEqual(read(...OPENING, ...polled).tool, { on: "mcp", stamp: "a", subagentSignAtMs: undefined });
  assert.equal(read(...OPENING, ...polled, call("c", "write_stdin")).tool.stamp, "c");
});

test("a command runs in the background from the result that says so until its end, or the next prompt", () => {
  const running = result("a", "Chunk ID: e2\nWall time: 0.3 seconds\nProcess running with session ID 61\nOutput:\n");
  const printed = result("a", [{ text: '{"chunk_id":"d2","wall_time_seconds":0.3,"session_id":61,"output":""}' }]);
  const quoted = result("a", "Wall time: 0 seconds\nProcess exited with code 0\nProcess running with session ID 61");
  const left = (...lines) => backgroundTool(read(...OPENING, ...lines).state.leftRunning)?.on;
  assert.deepEqual([left(running), left(printed), left(quoted)], ["command", "command", undefined]);
  assert.deepEqual([left(running, commandEnd("61")), left(commandEnd("61"), printed)], [undefined, undefined]);
  assert.equal(left(running, record.complete("t"), ...OPENING), undefined);
});

test("a turn that compacts before it is set up waits on the model, unless it may be a review or a shell command", () => {
  for (const trigger of ["auto_continue", "goal", "user"]) assert.ok(read(record.started("t", trigger)).waitsOnModel);
  assert.equal(read(record.compacting("t")).waitsOnModel, false);
});
