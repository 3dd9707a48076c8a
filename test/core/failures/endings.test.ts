// The replies are rebuilt from public reports or made up, and their kinds are model-labelled.
import assert from "node:assert/strict";
import { test } from "node:test";
import { failureAmongSubagents, failureInReply, questionIn } from "../../../src/core/failures/endings.ts";

const call = (tag, inner) => `<${tag}>${inner}</${tag.split(/[ =]/)[0]}>`;
const TOOL_CALL = call("tool_call", '{"name":"exec_command","arguments":{"cmd":"npm test"}}');
const INVOKE = call('invoke name="Bash"', `\n${call('parameter name="command"', "ls")}\n`);

const REPLIES = {
  "error-as-reply": [
    "[Error]: Concurrency limit exceeded for account, please retry later",
    "\n[ERROR 429] Too many requests\n",
    'API Error: 529 {"type":"error","error":{"type":"overloaded_error","message":"Overloaded"}}',
    '{"error":{"message":"Rate limit reached for requests","type":"requests"}}',
    "Error: upstream request failed (status 502)",
    "⚠️ Upstream error: 503 Service Unavailable",
    "502 Bad Gateway",
    "The server is overloaded, please try again later.",
    "[错误] 当前分组上游负载已饱和",
    "请求失败：用户额度不足",
    "当前请求过于频繁，请稍后再试。",
  ],
  "tool-call-as-text": [
    TOOL_CALL,
    `Now I will run the tests.\n\n${TOOL_CALL}\n`,
    `Let me look.\n${call("function_calls", INVOKE)}`,
    `\`\`\`js\nrun();\n\`\`\`\nThat is in place. Checking it:\n${INVOKE}`,
    `我来运行测试。\n${call("minimax:tool_call", INVOKE)}`,
    call("function=bash", call("parameter=command", "ls")),
    "<|tool_calls_section_begin|><|tool_call_begin|>functions.Bash:1{}<|tool_call_end|><|tool_calls_section_end|>",
    "<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>shell{}<｜tool▁call▁end｜><｜tool▁calls▁end｜>",
    'Running it. to=functions.exec_command {"cmd":"npm test"}',
    'Next:\n{"name": "exec_command", "arguments": {"cmd": "ls"}}',
  ],
  finished: [
    "Done.",
    "",
    'The relay answered "[Error]: Concurrency limit exceeded for account, please retry later", so the client retries.',
    "> [Error]: Concurrency limit exceeded for account, please retry later",
    "`Error: rate limit exceeded`",
    "Error: rate limit exceeded means that your key sent too many requests.",
    "Error: the build fails because a semicolon is missing.",
    "Error: Cannot find module 'left-pad'",
    "Error handling is added: a 429 is retried after the rate limit's wait.",
    "I was rate limited by GitHub while pushing. Please try again later.",
    "The message now reads: Too many requests, please try again later.",
    "429 Too Many Requests is the status that the limiter returns.",
    "429 is the status for too many requests.",
    "500 files were renamed, and the rate limit is unchanged.",
    "错误：请求过于频繁，表示触发了限流。",
    "已修复限流问题，请稍后再试。",
    `[Error]: Too many requests\n\n${"That line was the only failure in the run. ".repeat(20)}`,
    `A call is written like this:\n${TOOL_CALL}`,
    `For example:\n\n${TOOL_CALL}`,
    `调用格式如下：\n${TOOL_CALL}`,
    `The parser accepts:\n\`\`\`xml\n${TOOL_CALL}\n\`\`\``,
    `The parser accepts:\n\`\`\`xml\n${TOOL_CALL}`,
    `The parser accepts:\n\n    ${TOOL_CALL}`,
    `It printed ${TOOL_CALL} and stopped. That is fixed.`,
    "The closing tag is </tool_call>",
    '{"name": "report", "arguments": {"passed": 12}}',
  ],
};

for (const [kind, replies] of Object.entries(REPLIES)) {
  test(`replies that are ${kind}`, () => {
    assert.deepEqual(
      replies.filter((reply) => (failureInReply(reply)?.cause ?? "finished") !== kind),
      [],
    );
  });
}

test("a subagent's work is undone if a limit or an outage ended it, and none that began later ended well", () => {
  const run = (startedAtMs, type) => ({ startedAtMs, endedAtMs: startedAtMs + 10, failure: type ? { type } : null });
  const cases = [
    [[], false],
    [[run(0)], false],
    [[run(0, "permanent")], false],
    [[run(0, "usage-limit")], true],
    [[run(0, "transient"), run(5)], true],
    [[run(0, "http-429"), run(20)], false],
    [[run(0, "http-429"), run(20, "http-429")], true],
  ];
  for (const [runs, undone] of cases) assert.equal(failureAmongSubagents(runs) !== null, undone, JSON.stringify(runs));
});

test("a reply asks only if it ends in a question, or in one and its options", () => {
  for (const [reply, question] of [
    ["I wrote the page.\n\nFrench or German?\n", "French or German?"],
    ["**用法语还是德语？**", "**用法语还是德语？**"],
    ["Which language?\n1. French\n2. German", "Which language?"],
    ["French or German? Let me know and I will go on.", "French or German? Let me know and I will go on."],
    ["Why did it fail? The key was missing. It is fixed.", null],
    ["Is it fast?\n\nYes: 3 ms.", null],
    ["## What changed?\n- The parser\n- The tests", null],
    ["**What changed?**\n- The parser", null],
    ["The dialog now says:\n> Delete it?", null],
    ['The prompt reads "Continue?"', null],
    ["Use this:\n```\nvar name: String?\n```", null],
    ["", null],
  ])
    assert.equal(questionIn(reply), question, reply);
});
