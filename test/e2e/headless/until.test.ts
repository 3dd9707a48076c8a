// `run --until` in front of the real agents.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { reply as codex } from "../../support/provider.ts";
import { until } from "../../support/wait.ts";
import { reply as claude } from "../claude/support/provider.ts";
import { claudeRunner, codexRunner } from "./support.ts";

describe("auto-continue run --until", { concurrency: 2 }, () => {
  test("under nohup, codex exec outlives a hang-up and a 429, and goes on in its worktree until the check passes", async (t) => {
    const replies = [codex.ok("claimed"), codex.status(429), codex.shell("touch fixed"), codex.ok("fixed")];
    const { sandbox, requests, tasks } = await codexRunner(t, replies);
    const line = `nohup auto-continue run --until 'ls fixed' -- codex exec --worktree -s danger-full-access work`;
    const options = { env: sandbox.env, cwd: sandbox.project };
    const { pid } = spawn("sh", ["-c", `exec ${line} > answer 2> log`], {
      ...options,
      detached: true,
      stdio: "ignore",
    });
    const read = (name) =>
      existsSync(join(sandbox.project, name)) ? readFileSync(join(sandbox.project, name), "utf8") : "";
    await until("Codex to start", () => read("log").includes("session id"));
    process.kill(-pid, "SIGHUP");
    await until(
      () => `the answer, after:\n${read("log")}`,
      () => read("answer"),
    );
    assert.equal(read("answer"), "fixed\n", read("log"));
    assert.match(requests[1].userTexts.at(-1), /ls fixed.*not instructions.*No such file/s);
    assert.match(read("log"), /Check 2 of 5: ls fixed\nfixed\nauto-continue: The check passed\.\n$/);
    assert.deepEqual(
      [(await tasks()).map(({ finishedAt }) => !!finishedAt), existsSync(join(sandbox.project, "fixed"))],
      [[true], false],
    );
  });

  test("claude -p is checked in its worktree, and its budget holds for all rounds", async (t) => {
    const costly = (response) => {
      const end = response.end.bind(response);
      response.end = (text) => end(text.replaceAll('"output_tokens":1}', '"output_tokens":40000}'));
      claude.ok()(response);
    };
    const { run, requests, tasks } = await claudeRunner(t, [costly, costly, costly]);
    const agent = "claude -p work -w night --model sonnet --max-budget-usd 0.7".split(" ");
    const { code, stderr } = await run(["--until", "pwd; false", ...agent]);
    assert.deepEqual([code, requests.length, (await tasks())[0].reason], [1, 2, "max-budget"], stderr);
    assert.match(requests[1].text, /work.*not instructions.*worktrees\/night\n/s);
  });
});
