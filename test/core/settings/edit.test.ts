import assert from "node:assert/strict";
import { test } from "node:test";
import { editSettingsText } from "../../../src/core/settings/file.ts";

test("removing a key keeps every comment and leaves valid JSON", () => {
  const rows = [
    [
      '{\n  // mine\n  "keepAwake": true,\n  "notify": false // quiet\n}',
      "keepAwake",
      '{\n  // mine\n  "notify": false // quiet\n}',
    ],
    ['{\n  "notify": false, // quiet\n  "keepAwake": true\n}', "keepAwake", '{\n  "notify": false // quiet\n}'],
    [
      '{\r\n  "retry": {\r\n    "mode": "persistent"\r\n  },\r\n  "notify": false\r\n}',
      "retry.mode",
      '{\r\n  "notify": false\r\n}',
    ],
    ['{"retry": {/* why */"mode": "persistent"}}', "retry.mode", '{"retry": {/* why */}}'],
    [
      '{"retry.mode": "429","retry": {"mode": "persistent","delaySeconds": 1}}',
      "retry.mode",
      '{"retry": {"delaySeconds": 1}}',
    ],
    ['{"retry": {}}', "retry.mode", '{"retry": {}}'],
    ["", "keepAwake", ""],
  ];
  for (const [before, key, after] of rows) assert.equal(editSettingsText(before, key, undefined), after);
});
