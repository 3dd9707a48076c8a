import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { reply as codexReply } from "../../support/provider.ts";
import { reply as claudeReply } from "../claude/support/provider.ts";
import { claudeRunner, codexRunner, QUICK } from "./support.ts";

describe("a run that hangs", { concurrency: 2 }, () => {
  for (const [command, start, hang, ok] of [
    [["codex", "exec"], codexRunner, codexReply.hang(), codexReply.ok],
    [["claude", "-p"], claudeRunner, claudeReply.partial("I will now edit"), claudeReply.ok],
  ]) {
    test(`${command.join(" ")} says so, is interrupted and resumed, and a script sees one answer`, async (t) => {
      const { run, sandbox, requests } = await start(t, [hang, ok("42")]);
      sandbox.configure({ ...QUICK, "stall.minutes": 0.025 });
      const { code, stdout, stderr } = await run(["--", ...command, "work"]);
      assert.deepEqual([code, stdout, requests.length], [0, "42\n", 2], stderr);
      assert.match(stderr, /Nothing has come from the model for \d+s\. If it stays silent, the turn is interrupted/);
    });
  }
});
