import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CLAUDE_ACTIVITY } from "../../src/hosts/claude/transcript/look-back.ts";
import { CODEX_ACTIVITY } from "../../src/hosts/codex/transcript/records.ts";
import { OMP_ACTIVITY } from "../../src/hosts/omp/host.ts";
import { editedFilesOf, lastReplyOf, replyLine } from "../../src/runtime/activity.ts";
import { WORK } from "../support/recorded-work.ts";
import { sandboxFor } from "../support/use-sandbox.ts";

const AT = Date.now() - 600_000;

for (const [agent, reader] of Object.entries({ codex: CODEX_ACTIVITY, claude: CLAUDE_ACTIVITY, omp: OMP_ACTIVITY })) {
  test(`${agent}: the reply and the edits are those since the user's last prompt`, (t) => {
    const { prompt, reply, edit, error } = WORK[agent];
    const path = join(sandboxFor(t).home, "transcript.jsonl");
    const host = { activity: { ...reader, transcriptOf: () => path } };
    const read = (lines, policy = { work: { sinceMs: AT } }) => {
      if (lines) writeFileSync(path, lines.join(""));
      return [lastReplyOf(host, { policy }), editedFilesOf(host, { policy })];
    };
    assert.deepEqual(read(null), [null, { paths: [], complete: false }]);

    const earlier = [prompt(AT - 60_000), edit("old.ts"), reply("Old."), prompt(AT)];
    assert.deepEqual(read([...earlier, error()]), [null, { paths: [], complete: true }]);

    const failed = [edit("a.ts"), edit("refused.ts", false), reply("Half\r\nway.\x1b[2J"), error()];
    const work = [...earlier, ...failed, prompt(AT + 3000), edit("b.ts"), edit("a.ts"), error(), '{"assistant"'];
    const expected = ["Half\nway.\ufffd[2J", { paths: ["a.ts", "b.ts"], complete: true }];
    assert.deepEqual(read(work), expected);
    assert.deepEqual(read(work, { continuations: 1 }), expected, "stored by an earlier release");

    const far = [...earlier, edit("far.ts"), `${"x".repeat(17 * 2 ** 20)}\n`, edit("near.ts"), reply("Done.")];
    assert.deepEqual(read(far), ["Done.", { paths: ["near.ts"], complete: false }]);
  });
}

test("a reply's line is its end, cut between words or whole characters", () => {
  assert.equal(replyLine("All\n\ndone.", 20), "All done.");
  assert.equal(replyLine("I migrated everything. Two tests fail.", 24), "… Two tests fail.");
  assert.equal(replyLine("😀".repeat(30), 5), "… 😀😀😀");
});
