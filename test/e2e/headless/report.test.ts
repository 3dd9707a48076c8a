// `report` on what each real agent records of its edits and replies.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { runCli } from "../../support/cli.ts";
import { reply } from "../../support/provider.ts";
import { until } from "../../support/wait.ts";
import { setUpClaude } from "../claude/support/claude.ts";
import { reply as claudeReply } from "../claude/support/provider.ts";
import { callTool, say } from "../omp/support/accounts.ts";
import { PROMPT, setUp } from "../omp/support/omp.ts";
import { codexRunner } from "./support.ts";

const SAID = "12 of 14 tests pass.";

/** Waits until `report` has a finished task, and returns its text. */
const finishedReport = (sandbox, env) =>
  until("a finished task", async () => /.*Finished at.*/s.exec((await runCli(sandbox, ["report"], env)).stdout)?.[0]);

describe("auto-continue report", { concurrency: 3 }, () => {
  test("a Codex backlog opens to its prompts, with the edits from both sides of a 429", async (t) => {
    const patch = (path) => `*** Begin Patch\n*** Add File: ${path}\n+hi\n*** End Patch`;
    const { run, cli, sandbox } = await codexRunner(t, [
      reply.script(`await tools.apply_patch(${JSON.stringify(patch("a.ts"))})`),
      reply.status(429),
      reply.shell(`apply_patch <<'EOF'\n${patch("sub/b.ts")}\nEOF`),
      reply.ok(SAID),
    ]);
    sandbox.configure({ "retry.delaySeconds": 3 });
    writeFileSync(join(sandbox.project, "to do.md"), "migrate\ntidy\n");
    await run(["--each", "to do.md", "--", "codex", "exec", "--sandbox=danger-full-access"]);
    assert.match(
      (await cli("report")).stdout,
      /^to do\.md · project · Codex\n {2}2 of 2 prompts finished.*'to do\.md'\n$/,
    );
    assert.match(
      (await cli("report", "to do.md")).stdout,
      /migrate · project · Codex · 1 of 2\n.*aited \ds after errors, continued once\.\n {2}Changed 2 files: sub\/b\.ts, a\.ts\n {2}"12 of 14 tests pass\."\n.* codex resume [\w-]{36}\n/,
    );
  });

  test("Claude Code's has the edit that worked, in a terminal and in the chat", async (t) => {
    const write = (name) => (response) =>
      claudeReply.tool("Write", { file_path: join(claude.sandbox.project, name), content: "hi" })(response);
    const refused = claudeReply.tool("Edit", { file_path: "missing.ts", old_string: "a", new_string: "b" });
    const earlier = (response) => claude.followed().then(() => claudeReply.ok("Earlier.")(response));
    const claude = await setUpClaude(t, {
      replies: [write("old.ts"), earlier, write("a.ts"), refused, claudeReply.ok(SAID)],
    });
    const terminal = await claude.open("--permission-mode", "acceptEdits");
    await terminal.type("begin");
    assert.match(await finishedReport(claude.sandbox, claude.env), /old\.ts/);
    await terminal.type("migrate");
    await terminal.waitFor(SAID);
    assert.match(
      await finishedReport(claude.sandbox, claude.env),
      /Changed 1 file: a\.ts\n {2}"12 of 14 tests pass\."\n.* claude --resume [\w-]{36}\n/,
    );
    await terminal.type("auto-continue report");
    await terminal.waitFor("Changed 1 file: a.ts");
    assert.equal(claude.requests.length, 5);
  });

  test("omp's has its edit and its reply", async (t) => {
    const omp = await setUp(t);
    const script = [callTool("write", { path: "a.ts", content: "hi" }), say(SAID)];
    omp.provider.override = (response) => script.shift()(response);
    await (await omp.open()).type(PROMPT);
    assert.match(
      await finishedReport(omp.sandbox),
      /^write the report · project · omp\n.*\n {2}Changed 1 file: a\.ts\n {2}"12 of 14 tests pass\."\n.* omp --resume [\w-]{36}\n/,
    );
  });
});
