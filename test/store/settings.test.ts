import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { describeProblem } from "../../src/messages/settings.ts";
import { isPaused } from "../../src/store/pause.ts";
import { loadSettings, writeSetting } from "../../src/store/settings.ts";
import { enterSandbox } from "../support/use-sandbox.ts";

const TEXT = '\ufeff{\r\n  "retry": { "message": "接着做" }\r\n}\r\n';

test("a file saved by Notepad works, and a change applies at once", (t) => {
  const sandbox = enterSandbox(t);
  writeFileSync(sandbox.settingsPath, TEXT);
  assert.deepEqual([loadSettings().settings["retry.message"], loadSettings().problems], ["接着做", []]);
  sandbox.configure({ retry: { message: "go" } });
  assert.equal(loadSettings().settings["retry.message"], "go");
});

for (const [name, bytes] of [
  ["UTF-16LE", Buffer.from(TEXT, "utf16le")],
  ["UTF-16BE", Buffer.from(TEXT, "utf16le").swap16()],
]) {
  test(`a file in ${name} is read, and a change keeps its text`, (t) => {
    const { settingsPath } = enterSandbox(t);
    writeFileSync(settingsPath, bytes);
    assert.deepEqual([loadSettings().settings["retry.message"], loadSettings().problems], ["接着做", []]);
    writeSetting("retry.message", "接着做 🙂");
    assert.equal(readFileSync(settingsPath, "utf8"), TEXT.slice(1).replace("做", "做 🙂"));
  });
}

for (const [name, bytes, cause] of [
  ["UTF-16 with no mark", Buffer.from('{"limit": {"resume": false}}', "utf16le"), /not UTF-8/],
  ["GBK", Buffer.from('{"retry": {"message": "\xbc\xcc\xd0\xf8"}}', "latin1"), /not UTF-8/],
  ["too large", Buffer.alloc(65 * 1024, " "), /larger than 64 KiB/],
  ["short of a comma", Buffer.from('{"resumeClosed": true "keepAwake": true}'), /CommaExpected at line 1/],
]) {
  test(`a file that is ${name} pauses under the last settings, is named as such, and is never rewritten`, (t) => {
    const sandbox = enterSandbox(t);
    sandbox.configure({ "guard.thresholdPercent": 80 });
    const before = loadSettings().settings;
    writeFileSync(sandbox.settingsPath, bytes);
    const { settings, problems } = loadSettings();
    assert.match(describeProblem(problems[0], "en"), cause);
    assert.match(describeProblem(problems[0], "zh-CN"), /暂停/);
    assert.deepEqual([settings, isPaused()], [before, true]);
    assert.throws(() => writeSetting("keepAwake", true), /was left unchanged/);
    assert.deepEqual(readFileSync(sandbox.settingsPath), bytes);
  });
}

test("setting a value that paused everything ends the pause", (t) => {
  enterSandbox(t).configure({ limit: { resume: "no" } });
  assert.equal(isPaused(), true);
  writeSetting("limit.resume", false);
  assert.equal(isPaused(), false);
});

test("the copy of the settings keeps nothing that the user has removed", (t) => {
  const sandbox = enterSandbox(t);
  const copy = () => readFileSync(join(dirname(sandbox.settingsPath), "last-read", "settings.json"), "utf8");
  writeSetting("notify", ["curl", "token"]);
  assert.match(copy(), /token/);
  writeSetting("notify", true);
  assert.doesNotMatch(copy(), /token/);
  rmSync(sandbox.settingsPath);
  loadSettings();
  assert.throws(copy, { code: "ENOENT" });
});
