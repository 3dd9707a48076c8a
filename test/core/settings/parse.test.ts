import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { parseSettings } from "../../../src/core/settings/file.ts";
import { DEFAULT_SETTINGS } from "../../../src/core/settings/schema.ts";
import { describeProblem } from "../../../src/messages/settings.ts";

const changed = (text) =>
  Object.fromEntries(
    Object.entries(parseSettings(text).settings).filter(([key, value]) => value !== DEFAULT_SETTINGS[key]),
  );

test("the defaults are the documented ones", () => {
  const { "limit.message": _message, "guard.wrapUpMessage": _wrapUp, ...rest } = parseSettings("").settings;
  assert.deepEqual(Object.values(rest), [
    "429",
    3,
    4,
    15,
    "继续",
    [],
    true,
    600,
    192,
    6,
    15,
    95,
    null,
    60,
    null,
    "auto",
    24,
    true,
    [],
    false,
    false,
    "auto",
  ]);
});

for (const [name, text] of Object.entries({
  CRLF: '{\r\n  "retry": {\r\n    "delaySeconds": 5\r\n  }\r\n}\r\n',
  "a number in quotes": '{"retry": {"delaySeconds": " 5 "}}',
  "trailing commas": '{"retry": {"delaySeconds": 5,},}',
  comments: '// mine\n{"retry": {"delaySeconds": 5 /* 秒 */}}',
  "a dotted key": '{"retry.delaySeconds": 5}',
  "an unquoted mode": '{"retry": {"delaySeconds": 5, "mode": 429}}',
})) {
  test(`a file with ${name} works like a clean one`, () => {
    assert.deepEqual([changed(text), parseSettings(text).problems], [{ "retry.delaySeconds": 5 }, []]);
  });
}

for (const [text, key, cause, settings] of [
  ['{"retry": {"delaySecond": 5}}', "retry.delaySecond", /did you mean retry\.delaySeconds/, {}],
  ['{"maxAttempts": 5}', "maxAttempts", /did you mean retry\.maxAttempts/, {}],
  [
    '{"retry": {"delaySeconds": "5s"}, "language": "en"}',
    "retry.delaySeconds",
    /a number from 0 to 3600; using 3/,
    { language: "en" },
  ],
  ['{"retry": {"message": " "}}', "retry.message", /expected text/, {}],
  ['{"notify": "node notify.js"}', "notify", /a command such as.*using true$/, {}],
  [String.raw`{"notify": ["node", "C:\Users\tom\phone.mjs"]}`, null, /line 1; in JSON a backslash starts/, {}],
  [String.raw`{"notify": ["C:\temp\notify.bat"]}`, "notify", /a backslash starts an escape.*using true/, {}],
  [String.raw`{"retry.message": "see C:\docs", "language": "en"}`, null, /backslash/, {}],
  ['{"retry": {"delaySeconds": 5m}}', null, /not valid JSON/, {}],
  [
    String.raw`{"retry.rules": [{"status": 400, "text": "a\qb", "action": "retry"}, {"status": 429, "action": "never"}]}`,
    null,
    /backslash/,
    {},
  ],
  ["[]", null, /expected a JSON object/, {}],
  ['{\n"language"： "en"}', null, /not valid JSON.* line 2/, {}],
  ['{"limit": {"resume": "no"}}', "limit.resume", /true or false; auto-continue is paused/, {}],
  ['{"limit": {"resum": false}}', "limit.resum", /did you mean limit\.resume.*is paused/, {}],
  ['{"limit": false}', "limit", /a group of settings.*is paused/, {}],
  ['{"desktopPipe": "Nevr"}', "desktopPipe", /is paused/, {}],
  ['{"retry": {"maxAttempts": -1}}', "retry.maxAttempts", /is paused/, {}],
  ['{"limit": {"resume": false}', null, /CloseBraceExpected.*is paused/, {}],
  ['{"resumeClosed": true "keepAwake": true}', null, /CommaExpected.*is paused/, {}],
  ["{“notify”: false}", null, /not valid JSON.*is paused/, {}],
]) {
  test(`${JSON.stringify(text)} is reported with its cause`, () => {
    const [problem] = parseSettings(text).problems;
    assert.match(describeProblem(problem, "en"), cause);
    assert.match(describeProblem(problem, "zh-CN"), /\p{Script=Han}/u);
    assert.deepEqual([problem.key, changed(text)], [key, settings]);
    assert.equal(!!problem.pauses, describeProblem(problem, "en").includes("is paused"));
  });
}

test("no damage to one character turns resuming back on unreported", () => {
  const text = '{"notify": true, "limit": {"resume": false}, "language": "en"}';
  const damaged = fc.tuple(fc.nat(text.length - 1), fc.constantFrom("", "x", '"', ",", "}", "，", " ", "/"));
  const property = fc.property(damaged, ([at, char]) => {
    const { settings, problems } = parseSettings(text.slice(0, at) + char + text.slice(at + 1));
    return settings["limit.resume"] === false || problems.length > 0;
  });
  fc.assert(property, { seed: 429, numRuns: 1000 });
});

test("a choice may be in any letter case", () => {
  const text = '{"retry": {"mode": "PERSISTENT"}, "language": "ZH-cn"}';
  assert.deepEqual(
    [changed(text), parseSettings(text).problems],
    [{ "retry.mode": "persistent", language: "zh-CN" }, []],
  );
});

test("rules are read as people write them", () => {
  const text = '{"retry": {"rules": {"status": "400", "text": "upstream_error", "action": "Retry"}}}';
  assert.deepEqual(changed(text), { "retry.rules": [{ status: 400, text: "upstream_error", action: "retry" }] });
});

for (const [rule, cause] of [
  ['"x"', "expected a JSON object such as"],
  ['{"status": 400, "match": "x", "action": "retry"}', '"match" is not a field'],
  ['{"status": "4xx", "action": "retry"}', '"status" must be an HTTP status from 400 to 599, or "stream"'],
  ['{"text": " ", "action": "retry"}', '"text" must be text'],
  ['{"text": "x", "action": "wait"}', '"action" must be "retry" or "never"'],
  ['{"text": "x"}', '"action" must be "retry" or "never"'],
  ['{"action": "retry"}', 'it needs a "status", a "text" or both'],
]) {
  test(`the rule ${rule} is named with its cause, and the other rules apply`, () => {
    const { settings, problems } = parseSettings(`{"retry.rules": [{"status": 429, "action": "never"}, ${rule}]}`);
    assert.deepEqual(settings["retry.rules"], [{ status: 429, action: "never" }]);
    const told = describeProblem(problems[0], "en");
    assert.ok(told.startsWith(`rule 2: ${cause}`), told);
  });
}
