import assert from "node:assert/strict";
import { chmodSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { answerInChat } from "../../src/cli/chat.ts";
import { diagnoseChannels } from "../../src/cli/doctor-checks.ts";
import { chatCommandOf, slashCommandOf } from "../../src/core/chat-command.ts";
import { loadSettings } from "../../src/store/settings.ts";
import { runCli } from "../support/cli.ts";
import { SECRET, startPushServices, TOKEN } from "../support/push-services.ts";
import { REPO } from "../support/sandbox.ts";
import { enterSandbox } from "../support/use-sandbox.ts";

const SECRETS = new RegExp(`${TOKEN.slice(0, 8)}|${SECRET}`);

async function inChat(text) {
  const answer = await answerInChat(chatCommandOf(`auto-continue ${text}`), "chat", "omp");
  assert.doesNotMatch(answer, SECRETS);
  return answer;
}

test("in a terminal: add, a failing channel in status, test and remove, with no secret printed", async (t) => {
  const sandbox = enterSandbox(t);
  const services = await startPushServices(t);
  const run = async (...args) => {
    const { code, stdout, stderr } = await runCli(sandbox, args);
    assert.doesNotMatch(stdout + stderr, SECRETS);
    return `${code} ${stdout}${stderr}`;
  };
  chmodSync(sandbox.settingsPath, 0o644);
  const added = await run("push", "add", services.entry("ntfy").url, "--type", "ntfy", "--secret", SECRET);
  assert.equal(added, "0 Added ntfy. A test message was delivered.\n");
  if (process.platform !== "win32") assert.equal(statSync(sandbox.settingsPath).mode & 0o777, 0o600);
  assert.match(await run("config", "show", "--json"), /"url": "http:\/\/127\.0\.0\.1:\d+\/…"/);
  services.override = (reply) => reply.writeHead(503).end();
  assert.match(
    await run("push", "test"),
    /^1 ✓ Delivered to your notify command\.\n✗ Not delivered to ntfy .*HTTP 503/,
  );
  assert.match(await run("status"), /The last notice to ntfy \(#1, .*HTTP 503/);
  assert.match(await run("push", "remove", "1"), /^0 Removed ntfy/);
  assert.doesNotMatch(readFileSync(sandbox.settingsPath, "utf8"), SECRETS);
});

test("in the chat, in Chinese too, with an address as a composer sends it", async (t) => {
  const sandbox = enterSandbox(t);
  const services = await startPushServices(t);
  sandbox.configure({ language: "zh-CN", notify: false });
  sandbox.standIn("systemd-inhibit", "exec cat");
  const url = `${services.entry("dingtalk").url}&pad=${"x".repeat(500)}`;
  const link = `[${url.replace("_", "\\_")}](${url})`;
  assert.match(
    await inChat(`推送 添加 ${link} --type DingTalk`),
    /^已添加 dingtalk。测试消息未能送达.*310000 sign not match/,
  );
  assert.match(await inChat("状态"), /上一条通知未能送达.*310000/);
  assert.equal(
    await inChat(`push add <${url}> --type=dingtalk —secret "${SECRET}"`),
    "已更新 dingtalk。测试消息已送达。",
  );
  assert.deepEqual(loadSettings().settings.push, [{ url, type: "dingtalk", secret: SECRET }]);
  assert.match(await inChat("推送"), /^1 {2}dingtalk {2}http:\S+\/… {2}--secret …$/);
  assert.match(await inChat("config get push"), /^push = .*"secret":"…"/);
  assert.match(await inChat("通宵"), /通知将发往：dingtalk/);
  assert.match(await inChat("推送测试。"), /^✓ 已送达/);
  assert.match(await inChat("推送 删除 1"), /^已删除 dingtalk/);
});

test("a mistake is named, changes nothing and reaches no model", async (t) => {
  const sandbox = enterSandbox(t);
  const { origin, requests } = await startPushServices(t);
  const url = `${origin}/${TOKEN}`;
  for (const [text, answer] of [
    [`push add ${url}`, /give a type \(--type\): "ntfy"/],
    [`push add ${TOKEN}`, /"url" must be a whole address/],
    [`push add ${url} --type slack --secret ${SECRET}`, /slack takes no secret/],
    [`push add ${url} --type telegram`, /chat_id=<id>/],
    [`push add ${url} --type ntfy --events stoped`, /"events" must be a list of "default"/],
    [`push add ${url} --secrte=${SECRET}`, /^auto-continue push add <url>/],
    [`push ad ${url}\nthanks`, /^auto-continue push add <url>/],
    [`push add ${url}${"x".repeat(50_000)}`, /at most 2000 characters/],
    [`config set push [{"url": "${url}"}]`, /^push: entry 1: .*give a type/],
    ["push remove 3", /no such address/],
  ])
    assert.match(await inChat(text), answer);
  assert.deepEqual([loadSettings().settings.push, requests], [[], []]);
  assert.equal(chatCommandOf("auto-continue push is not working"), null);
  assert.deepEqual(slashCommandOf(`push add ${url}`), { verb: "push", operands: ["add", url], options: [] });

  const byHand = `{"push": [{"url": "${url}"}], "psuh": "${url}"}`;
  writeFileSync(sandbox.settingsPath, byHand);
  assert.match(await inChat(`push add ${url} --type webhook`), /^Nothing was changed\. .*entry 1/);
  assert.doesNotMatch(JSON.stringify(loadSettings().problems), SECRETS);
  assert.equal(readFileSync(sandbox.settingsPath, "utf8"), byHand);
});

test("doctor names a failing command of the user's, and a file that others can read", {
  skip: process.platform === "win32",
}, async (t) => {
  const sandbox = enterSandbox(t);
  const services = await startPushServices(t);
  sandbox.configure({ notify: ["sh", "-c", "exit 3"], push: [services.entry("slack")] });
  chmodSync(sandbox.settingsPath, 0o644);
  await inChat("push test");
  const [command, file] = diagnoseChannels("en");
  assert.match(command.text, /your notify command failed .*exit code 3/);
  assert.match(file.fix, /chmod 600/);
});

test("every plugin can push, and no hook holds the code that does", () => {
  const holders = readdirSync(join(REPO, "plugins")).map((plugin) => {
    const dist = join(REPO, "plugins", plugin, "dist");
    return readdirSync(dist).filter((file) =>
      readFileSync(join(dist, file), "utf8").includes("src/runtime/push/deliver.ts"),
    );
  });
  assert.deepEqual(holders, [
    ["app.cjs"],
    ["app.cjs"],
    ["app.cjs", "listener.cjs"],
    ["app.cjs"],
    ["omp-usage-limit-resume.js"],
  ]);
});
