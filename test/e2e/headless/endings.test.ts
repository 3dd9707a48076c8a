import assert from "node:assert/strict";
import { test } from "node:test";
import { reply } from "../../support/provider.ts";
import { reply as claudeReply } from "../claude/support/provider.ts";
import { claudeRunner, codexRunner } from "./support.ts";

test("a Codex run whose reply is an error keeps its exit code, and warns", async (t) => {
  const { run, requests } = await codexRunner(t, [reply.ok("[Error]: Too many requests, please retry later")]);
  const { code, stderr } = await run(["--", "codex", "exec", "work"]);
  assert.deepEqual([code, requests.length], [0, 1]);
  assert.match(stderr, /The last reply is the provider's error, not an answer\.\n.*To go on, run: /);
});

test("a Claude Code run warns of an error as its reply, also one that is recorded with no stop reason", async (t) => {
  const { run } = await claudeRunner(t, [claudeReply.lateStop("[Error]: Too many requests, please retry later")]);
  const { code, stderr } = await run(["--", "claude", "-p", "work"]);
  assert.equal(code, 0);
  assert.match(stderr, /The last reply is the provider's error, not an answer\./);
});

test("a Claude Code run goes on after a malformed reply, and warns of a dead subagent", async (t) => {
  const malformed = (response) => response.writeHead(200, { "content-type": "text/event-stream" }).end();
  // Claude Code asks a second time by itself, without streaming.
  const parent = [malformed, malformed, claudeReply.tool("Agent", { description: "help", prompt: "Do a part" })];
  const answer = (response, { text }) =>
    (text.includes("the long task") ? (parent.shift() ?? claudeReply.lateStop()) : claudeReply.tooMany())(response);
  const { run } = await claudeRunner(t, Array(20).fill(answer));
  const { code, stderr } = await run(["--", "claude", "-p", "--permission-mode", "acceptEdits", "Do the long task"]);
  assert.deepEqual([code, parent.length], [0, 0]);
  assert.match(stderr, /A subagent died on a limit or an outage/);
});

test("a run that ends in a question keeps its exit code, and says so", async (t) => {
  const { run } = await claudeRunner(t, [claudeReply.lateStop("French or German?")]);
  const { code, stderr } = await run(["--", "claude", "-p", "work"]);
  assert.deepEqual([code, stderr], [0, "auto-continue: Asks you a question.\n"]);
});
