import assert from "node:assert/strict";
import { test } from "node:test";
import { chatCommandOf, slashCommandOf } from "../../src/core/chat-command.ts";

/** A command as one list: its verb, its operands and its options. */
const flat = (command) => command && [command.verb, ...command.operands, ...command.options];

function expect(command, ...messages) {
  const read = (message) => [message.slice(0, 200), flat(chatCommandOf(message))];
  assert.deepEqual(
    messages.map(read),
    messages.map((message) => [message.slice(0, 200), command]),
  );
}

const named = (...lines) => lines.map((line) => `auto-continue ${line}`);

test("a command in any case, spacing, width, quoting and closing punctuation", () => {
  expect(
    ["cancel"],
    "auto-continue cancel\n",
    "Auto-continue cancel",
    "  AUTO CONTINUE \t Cancel.",
    "autocontinue cancel!!",
    "auto_continue: cancel",
    "auto - continue cancel…",
    "auto–continue\u00a0cancel\u200b",
    "auto\\-continue cancel",
    "ａｕｔｏ－ｃｏｎｔｉｎｕｅ　ｃａｎｃｅｌ。",
    '"auto-continue cancel".',
    "“auto-continue cancel”",
    "「auto-continue cancel」",
    "`auto-continue cancel`",
    "```\nauto-continue cancel\n```",
    "**auto-continue cancel**",
    "/auto-continue cancel",
    "auto-continue --cancel",
    "auto-continue stop",
    "auto-continue cancel, please",
    "Please stop auto-continue.",
    "auto-continue 取消",
    "auto-continue取消！",
    "自动继续 停止",
    "取消自动继续",
    "auto-continue 取消一下",
    'auto-continue "cancel"',
    "`auto-continue` cancel",
    "auto-contineu cancel",
    "auto-continue cancel  # ends the wait",
    "me@box:~/api$ auto-continue cancel",
    "PS C:\\My Work> auto-continue cancel",
    "```sh\r\n$ auto-continue cancel\r\n```\r\n",
    "```sh auto-continue cancel ```",
  );
});

test("each command, in English and Chinese", () => {
  const verbs = { status: "状态", retry: "重试", pause: "暂停", resume: "恢复", bypass: "跳过", doctor: "诊断" };
  for (const [verb, chinese] of Object.entries(verbs))
    expect([verb], `auto-continue ${verb}`, `auto-continue ${chinese}`);
  expect(["overnight"], ...named("overnight", "Overnight mode", "通宵", "开启通宵模式"));
  expect(["overnight", "off"], ...named("overnight off", "overnight --off", "通宵 关闭", "关闭通宵"));
  expect(["retry", "--all"], ...named("retry --all", "retry all", "全部重试"));
  expect(["retry"], "auto-continue retry now");
  expect(["retry", "my-api"], "auto-continue retry my-api");
  expect(["help"], "auto-continue", "Auto continue?", ...named("help", "--help", "帮助"));
});

test("the name and one unknown word is a mistyped command", () => {
  expect(["unknown", "cancle"], "auto-continue cancle");
  expect(["unknown", "取肖"], "auto-continue 取肖");
});

test("a sentence that mentions us is for the model", () => {
  expect(
    null,
    "",
    "继续",
    "自动继续",
    "自动继续执行",
    "please auto-continue",
    "explain auto-continue",
    "explain auto-continue status",
    "auto-continue status is wrong",
    "auto-continue retry failed",
    "auto-continue cancel does not work",
    "auto-continue cancel\nand then fix the tests",
    "auto-continue是什么？",
    "auto-continue 取消之后没有生效",
    "继续，自动继续",
    "继续 自动继续",
    "自动继续，继续",
    "重试，自动继续",
    "自动继续检查",
    "自动继续 推送到 https://git.example.com/api.git",
    "auto continue refactoring",
    "auto-continue failed",
    "auto-continue 坏了",
    "auto-continue cancel 没有生效",
    "auto-continue retry 失败",
    "auto-continue logs 是什么",
    "auto-continue status 显示错误",
    "auto-continue cancel\n继续",
    "auto-continue cancels tasks",
    "auto-continue logs nothing",
    "auto-continue status --json is broken",
    "auto-continue run the tests",
    "auto-continue run tests and fix them",
    "auto-continue explain this",
    "auto-continue guard holds everything",
    "auto-continue config set does not work",
    "auto-continue push add does not work",
    "auto-continue push origin main",
    "auto-continue fails with https://relay.example.com/v1",
    "auto-continue should add https://example.com/docs to the README",
    "why does auto-continue status say Finished?",
    "$ auto-continue status\nNothing is waiting.\nWhy?",
    "auto-continue run tests",
    "auto continue, explain briefly",
    "auto-continue stop -- I will do it myself",
    "auto-continue retry & then fix the tests",
    "`auto-continue retry` errors",
    "自动继续 检查 tests",
    "自动继续 重试 三次",
    "auto-continue push to https://git.example.com/api.git",
    "run auto-continue",
    "auto configure status",
    "auto-continued",
    "auto-continue.ts",
    `auto-continue ${"x".repeat(1e6)}`,
  );
});

test("the arguments of the slash command are always a command", () => {
  assert.deepEqual(["", " Stop. ", "通宵", "retry 我的 项目", "what is this"].map(slashCommandOf).map(flat), [
    ["menu"],
    ["cancel"],
    ["overnight"],
    ["retry", "我的 项目"],
    ["unknown", "what"],
  ]);
});

test("config keeps its key and value as typed, however long", () => {
  const set = (key, value) => ["config set", key, value];
  expect(["config show"], "auto-continue config", "auto-continue 设置");
  expect(
    set("retry.message", "Go on, Please!"),
    "auto-continue config set retry.message Go on, Please!",
    '`auto\\-continue config set retry.message = "Go on, Please!"`',
    "自动继续 设置 retry.message “Go on, Please!”",
  );
  const long = "Go on. ".repeat(500).trim();
  expect(set("limit.message", long), `auto-continue config set limit.message ${long}`);
  assert.deepEqual(flat(slashCommandOf(`config set limit.message ${long}`)), set("limit.message", long));
  expect(
    null,
    "auto-continue config is broken",
    "auto-continue config get does not work",
    "auto-continue 设置之后没有生效",
  );
});

test("a task is named as in a terminal", () => {
  for (const task of [
    "订单系统",
    "~/src/api",
    "/srv/My.API/",
    "C:\\Users\\Jo Do\\_api",
    "01a2c049",
    "work",
    "请假系统",
  ])
    expect(
      ["cancel", task],
      ...named(`cancel ${task}`, `取消 ${task}。`, `cancel "${task}"`),
      `\`auto-continue stop ${task}\``,
    );
  expect(["retry", "it is 没了"], 'auto-continue retry "it is 没了"', "auto-continue retry “it is 没了”");
});

test("a slip in a command that has arguments is still no prompt", () => {
  expect(["unknown", "cancle"], ...named("cancle 订单系统", "cancle ~/src/api"), "auto continue cancle");
  expect(["unknown", "stauts"], "auto-continue stauts --json");
  expect(["unknown", "confg"], "auto-continue confg set keepAwake true");
  expect(["status", "--jsno"], "auto-continue status --jsno");
  expect(["pause", "api"], "auto-continue pause api");
});

test("a push address is kept from the model, however the command is spelt", () => {
  const lines = [
    "psuh add",
    "add push",
    "pish ad",
    "pushadd",
    "push add this",
    "add",
    "push",
    "push  ADD",
    "推送添家",
    "添加推送",
    "cnofig set push",
  ];
  const names = [
    "auto-continue ",
    "Auto continue: ",
    "atuo-continue ",
    "auto-contine ",
    "自动继续 ",
    "npx auto-continue ",
    "帮我执行 auto-continue ",
  ];
  const addresses = [
    "https://ntfy.sh/secret",
    "ntfy.sh/secret",
    "<https://my.example.com/secret>",
    "http://10.0.0.2:8080/secret --type ntfy\nthanks",
  ];
  const messages = names.flatMap((name) =>
    lines.flatMap((line) => addresses.map((address) => `${name}${line} ${address}`)),
  );
  messages.push(
    ...named(
      "https://my.example.com/secret",
      "notify https://my.example.com/secret --type ntfy",
      "why is https://api.day.app/secret silent?",
    ),
    "auto-continue is broken:\nauto-continue push add https://my.example.com/secret",
    "node dist/auto-continue.cjs push add https://my.example.com/secret",
    "I ran `auto-continue push add https://my.example.com/secret` and it failed",
  );
  assert.deepEqual(
    messages.filter((message) => !chatCommandOf(message)),
    [],
  );
  assert.deepEqual(flat(slashCommandOf("psuh add https://ntfy.sh/secret")), ["stray-address"]);
  const options = ["--secret", "it", "--new-flag"];
  expect(
    ["push", "add", "https://ntfy.sh/A_b", ...options],
    `auto-continue push add https://ntfy.sh/A\\_b ${options.join(" ")}`,
  );
});

test("a quoted push command is kept from the model wherever it stands in the message", () => {
  const story = (length) => "The build is red again. ".repeat(length).slice(0, length);
  const commands = [
    "auto-continue push add https://my.example.com/secret",
    "`Auto\\-continue psuh add ntfy.sh/secret`",
    "atuo-continue add push https://my.example.com/secret",
    "自动继续 推送 添加 https://my.example.com/secret",
    'auto-continue config set push [{"url": "https://ntfy.sh/secret"}]',
    `auto-continue push add --type ntfy --secret ${"k".repeat(250)} https://my.example.com/secret`,
  ];
  const leads = [
    ...[190, 195, 200, 300, 19_990, 1e6].map((length) => `${story(length)} `),
    `auto-continue is silent. ${story(300)}\n`,
    `# ${story(300)}\n`,
    "auto-continue overnight && ",
  ];
  const missed = leads.flatMap((lead) =>
    commands.flatMap((command) =>
      chatCommandOf(lead + command)?.verb === "stray-address" ? [] : `${lead.length}: ${command.slice(0, 40)}`,
    ),
  );
  assert.deepEqual(missed, []);
});

test("a long message that mentions us, and has no push command with an address, is for the model", () => {
  const story = "The build is red again. ".repeat(20);
  expect(
    null,
    "also continue",
    ...[
      "auto-continue cancel",
      "\nauto-continue status",
      "auto-continue push add does not work, see https://example.com/docs",
      "auto-continue should push to https://git.example.com/api.git",
      "Also continue: push branch https://git.example.com/api.git",
      `auto-continue push test is slow.\n${story}\nAsk at https://discord.com/channels/1`,
    ].map((ending) => story + ending),
    `<task-notification>${story}auto-continue push add https://ntfy.sh/example</task-notification>`,
  );
});
