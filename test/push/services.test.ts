import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { hostname } from "node:os";
import { test } from "node:test";
import { PUSH_TYPES } from "../../src/core/push.ts";
import { checkPushEntry, maskedUrl, pushTypeOf } from "../../src/core/settings/push.ts";
import { deliver, post } from "../../src/runtime/push/deliver.ts";
import { SECRET, startPushServices, TOKEN } from "../support/push-services.ts";
import { enterSandbox } from "../support/use-sandbox.ts";

const NOTICE = { event: "stopped", title: "Codex 需要你处理 · api", message: "额度已用完。" };
const send = (entry, fields) => deliver(entry, { ...NOTICE, ...fields }, Date.now(), Date.now());

function setUp(t) {
  enterSandbox(t);
  return startPushServices(t);
}

const REFUSALS = {
  ntfy: "HTTP 403: 40301 forbidden",
  bark: "HTTP 400: 400 failed to get device token: failed to get […] from database",
  serverchan: "HTTP 200: 40001 [AUTH]错误的Key",
  feishu: "HTTP 200: 19021 sign match fail or timestamp is not within one hour from current time",
  dingtalk: "HTTP 200: 310000 sign not match",
  wecom: "HTTP 200: 93000 invalid webhook url",
  telegram: "HTTP 401: Unauthorized",
  slack: "HTTP 403: invalid_token",
  discord: "HTTP 401: 50027 Invalid Webhook Token",
  webhook: "HTTP 404",
};

test("each service takes our request at any length, and its refusal is told without the address", async (t) => {
  const services = await setUp(t);
  for (const type of PUSH_TYPES) {
    const entry = services.entry(type);
    assert.equal(await send(entry), null, type);
    assert.match(services.shown.at(-1), new RegExp(`^${NOTICE.title} · ${hostname()}\n+${NOTICE.message}`), type);
    assert.equal(await send(entry, { title: "长".repeat(300), message: "长_😀".repeat(3000) }), null, type);
    const wrong = { ...entry, url: entry.url.replace(TOKEN, `${TOKEN}x`), secret: entry.secret && `${SECRET}x` };
    const { kind, detail } = await send(wrong);
    assert.deepEqual([kind, detail], ["refused", REFUSALS[type]]);
  }
});

test("markup and mentions arrive as text", async (t) => {
  const services = await setUp(t);
  const message = '<at user_id="all"></at> <!channel> @all [a](b) *c*';
  const sent = async (type) => {
    await send(services.entry(type), { message });
    return services.requests.at(-1).json;
  };
  for (const type of ["feishu", "dingtalk", "wecom"]) assert.doesNotMatch(JSON.stringify(await sent(type)), /<|@|\]\(/);
  const [slack, discord, telegram] = [await sent("slack"), await sent("discord"), await sent("telegram")];
  assert.deepEqual([slack.mrkdwn, /&lt;!channel&gt;/.test(slack.text), slack.text.includes("<")], [false, true, false]);
  assert.deepEqual(discord.allowed_mentions, { parse: [] });
  for (const text of [discord.content, (await sent("serverchan")).desp]) assert.doesNotMatch(text, /(?<!\\)[<[*_]/);
  assert.deepEqual(
    [telegram.parse_mode, telegram.entities],
    [undefined, [{ type: "pre", offset: 0, length: telegram.text.length }]],
  );
});

test("a redirect is not followed, a stranger's page is no delivery, and a reply is bounded", async (t) => {
  const services = await setUp(t);
  const kindAfter = async (override) => {
    services.override = override;
    return (await send(services.entry("ntfy"))).kind;
  };
  assert.equal(
    await kindAfter((reply) => reply.writeHead(307, { location: services.entry("webhook").url }).end()),
    "redirect",
  );
  assert.equal(services.requests.length, 1);
  assert.equal(await kindAfter((reply) => reply.end("<html>Sign in to this Wi-Fi</html>")), "unexpected");
  assert.equal(await kindAfter((reply) => reply.write(Buffer.alloc(1 << 20))), "too-large");
  assert.equal(await kindAfter((reply) => reply.destroy()), "network");
  services.override = (reply) => reply.write("never ends");
  assert.equal((await post({ url: new URL(services.origin), body: "" }, undefined, 100)).kind, "timeout");
});

test("an entry's proxy and HTTPS_PROXY are used, unless NO_PROXY names the host", async (t) => {
  const services = await setUp(t);
  const tunnels = [];
  const proxy = createServer(services.handle).listen(0, "127.0.0.1");
  proxy.on("connect", ({ url }, socket) => {
    tunnels.push(url);
    socket.end("HTTP/1.1 502 Bad Gateway\r\n\r\n");
  });
  await once(proxy, "listening");
  t.after(() => proxy.close().closeAllConnections());
  const address = `http://127.0.0.1:${proxy.address().port}`;

  assert.equal(await send({ ...services.entry("webhook"), proxy: address }), null);
  assert.ok(services.requests[0].headers["proxy-connection"]);
  const secure = { type: "webhook", url: services.origin.replace("http", "https") };
  process.env.HTTPS_PROXY = address;
  assert.equal((await send(secure)).detail, "HTTP 502");
  process.env.NO_PROXY = "127.0.0.1";
  assert.equal((await send(secure)).kind, "network");
  assert.deepEqual(tunnels, [new URL(services.origin).host]);
});

test("the host of an address tells its service", () => {
  const addresses = {
    ntfy: "ntfy.sh/topic",
    bark: "api.day.app/key/text",
    serverchan: "12.push.ft07.com/send/key.send",
    feishu: "open.larksuite.com/open-apis/bot/v2/hook/key",
    dingtalk: "oapi.dingtalk.com/robot/send?access_token=key",
    wecom: "qyapi.weixin.qq.com/cgi-bin/webhook/send?key=key",
    telegram: "api.telegram.org/bot1:key/sendMessage?chat_id=1",
    slack: "hooks.slack.com/services/a/b/key",
    discord: "discord.com/api/webhooks/1/key",
  };
  for (const [type, address] of Object.entries(addresses))
    assert.equal(pushTypeOf(checkPushEntry({ url: `https://${address}` }).value), type);
  assert.ok(checkPushEntry({ url: "https://ntfy.sh.example.com/topic" }).problem);
  assert.equal(maskedUrl("https://me:word@key.hooks.example.com/key?key=1"), "https://….example.com/…");
});

test("an address that a service quotes back decoded is not shown", async (t) => {
  const services = await setUp(t);
  const url = `${services.origin.replace("//", "//user1:pass%20word@")}/hook/SECRET%20a+b/密钥?key=x%2By+z`;
  services.override = (reply) => {
    const { url: sent, headers } = reply.req;
    const spellings = [sent, decodeURIComponent(sent), decodeURIComponent(sent.replaceAll("+", " "))];
    reply.writeHead(404).end(JSON.stringify({ error: [...spellings, headers.authorization].join(" ") }));
  };
  const { detail } = await send({ type: "webhook", url });
  assert.equal(detail, `HTTP 404: ${"/hook/…/…?key=… ".repeat(3)}Basic …`);
});

test("a service's own code decides whether a refusal is final", async (t) => {
  const services = await setUp(t);
  for (const [type, status, fields, final] of [
    ["feishu", 400, { code: 9499 }, false],
    ["feishu", 200, { code: 19021 }, true],
    ["feishu", 200, { code: 19024 }, true],
    ["dingtalk", 200, { errcode: 310000 }, true],
    ["dingtalk", 200, { errcode: 410100 }, false],
    ["wecom", 200, { errcode: 40058 }, true],
    ["slack", 200, { ok: true }, undefined],
  ]) {
    services.override = (reply) => reply.writeHead(status).end(JSON.stringify(fields));
    assert.equal((await send(services.entry(type)))?.final, final, `${type} ${JSON.stringify(fields)}`);
  }
});

test("a sample text in Bark's query does not replace ours", async (t) => {
  const services = await setUp(t);
  const entry = services.entry("bark");
  await send({ ...entry, url: `${entry.url}?title=a&Body=b&sound=bell` });
  assert.equal(services.requests[0].url.search, "?sound=bell");
});
