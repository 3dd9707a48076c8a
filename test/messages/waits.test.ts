import assert from "node:assert/strict";
import { test } from "node:test";
import { clockText, durationText } from "../../src/messages/clock.ts";
import { chooseLanguage } from "../../src/messages/language.ts";
import { describeWait } from "../../src/messages/waits.ts";

const at = (day, hour, minute) => new Date(2026, 11, day, hour, minute).getTime();
const NOW = at(25, 13, 8);

function words({ dueAtMs = at(25, 14, 20), window = "5-hour", queued = 0, language = "en" } = {}) {
  const wait = { type: "limit", dueAtMs, reset: { window }, resetCredits: 0, released: false };
  return describeWait({ hostName: "Codex", wait, queued }, NOW, language);
}

test("a paused task in each form", () => {
  assert.deepEqual(words({ queued: 2 }), {
    headline: "Codex usage limit reached. Your queue will pick up at 14:20.",
    detail: "5-hour window · 2 messages waiting",
    timeLeft: "1h 12m",
    short: "⏸ resumes 14:20",
    long: "Codex 5h usage limit reached · resumes automatically at 14:20 (in 1h 12m)",
    credits: null,
  });
});

test("once due there is no countdown", () => {
  const { headline, timeLeft } = words({ dueAtMs: NOW });
  assert.deepEqual([headline, timeLeft], ["Codex usage limit reached. The task continues now.", null]);
  assert.match(words({ dueAtMs: NOW, queued: 1 }).headline, /Your queue picks up now/);
});

test("the day is added when it is not today", () => {
  const shorts = [at(26, 0, 5), at(30, 16, 6)].map((dueAtMs) => words({ dueAtMs }).short);
  assert.deepEqual(shorts, ["⏸ resumes 00:05 tomorrow", "⏸ resumes 16:06 on Dec 30"]);
});

test("a time in another zone has that zone's day", () => {
  const [atMs, nowMs] = [Date.parse("2026-12-25T15:50Z"), Date.parse("2026-12-25T16:10Z")];
  const zones = ["UTC", "Asia/Shanghai", "America/St_Johns"];
  assert.deepEqual(
    zones.map((zone) => clockText(atMs, nowMs, "en", false, zone)),
    ["15:50", "23:50 yesterday", "12:20"],
  );
});

test("an unnamed window is left out", () => {
  const details = [{ window: "weekly" }, { window: null, queued: 1 }, { window: null }].map(
    (given) => words(given).detail,
  );
  assert.deepEqual(details, ["weekly window", "1 message waiting", "resumes on its own"]);
});

test("in Chinese", () => {
  const { long, detail } = words({ language: "zh-CN", queued: 2, dueAtMs: at(26, 14, 20) });
  assert.equal(long, "Codex 已达到 5 小时用量上限 · 将在 明天 14:20 自动继续（还有 1天1小时）");
  assert.equal(detail, "5 小时窗口 · 2 条消息等待中");
});

test("time left is rounded up, and never reads 60 of a unit", () => {
  const texts = [400, 59_001, 3_599_000, 86_399_000].map((ms) => durationText(ms, "en"));
  assert.deepEqual(texts, ["1s", "1m", "1h", "1d"]);
});

test("the setting wins over the locale", () => {
  const chosen = [
    chooseLanguage("auto", "zh_CN.UTF-8"),
    chooseLanguage("auto", "de-DE"),
    chooseLanguage("en", "zh-CN"),
  ];
  assert.deepEqual(chosen, ["zh-CN", "en", "en"]);
});
