// `run --each` in front of the real agents.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { writeAtomically } from "../../../src/store/files.ts";
import { limitIn } from "../../support/limits.ts";
import { reply as codex } from "../../support/provider.ts";
import { until } from "../../support/wait.ts";
import { reply as claude, DAYS_AWAY } from "../claude/support/provider.ts";
import { claudeRunner, codexRunner } from "./support.ts";

const resultIn = ({ project }, name) => readFileSync(join(project, "backlog.results", name), "utf8");

describe("auto-continue run --each", { concurrency: 2 }, () => {
  test("codex exec gets each prompt as a task, a wait shows its place, and one notification ends the list", async (t) => {
    const replies = [codex.ok("first"), limitIn(3600), codex.ok("second")];
    const { start, shown, cli, sandbox, requests } = await codexRunner(t, replies);
    writeFileSync(join(sandbox.project, "backlog.md"), "\ufeffmy secret plan\r\n\r\n--help\r\n");
    const run = start(["--each", "backlog.md", "--", "codex", "exec", "-s", "workspace-write"], "not a prompt");
    const task = await shown("waiting");
    assert.deepEqual(task.backlog, { position: 2, total: 2 });
    assert.match((await cli("status")).stdout, /2 of 2/);
    await cli("retry", task.id);

    const { code, stdout, stderr } = await run.ended;
    assert.deepEqual([code, stdout], [0, ""], stderr);
    assert.deepEqual(
      requests.map(({ userTexts }) => userTexts[1]),
      ["my secret plan", "--help", "--help"],
    );
    assert.deepEqual(
      ["001.md", "002.md"].map((name) => resultIn(sandbox, name)),
      ["first\n", "second\n"],
    );
    assert.match(stderr, /^\[1\/2] done in \d+s +backlog.results.001\.md$/m);
    assert.match(stderr, /^\[2\/2] usage limit · resumes at \d\d:\d\d/m);
    assert.match(resultIn(sandbox, "summary.txt"), new RegExp(`^2 +done +\\d+s +1 +${task.id} `, "m"));
    assert.ok(stderr.endsWith(resultIn(sandbox, "summary.txt")));
    assert.deepEqual(
      sandbox.notifications().map(({ event, message }) => [event, message]),
      [["finished", "2 of 2 prompts done."]],
    );
    const data = join(sandbox.env.CODEX_HOME, "plugin-data");
    const stored = readdirSync(data, { recursive: true }).filter((name) => /\.jsonl?$/.test(name));
    for (const text of [
      resultIn(sandbox, "progress.json"),
      ...stored.map((name) => readFileSync(join(data, name), "utf8")),
    ])
      assert.doesNotMatch(text, /secret plan/);
  });

  test("codex exec finishes its turn when the run is killed, and the next run takes that answer", async (t) => {
    let answer;
    const { start, tasks, sandbox, requests } = await codexRunner(t, [(response) => (answer = response)]);
    writeFileSync(join(sandbox.project, "backlog.md"), "- [ ] work\n");
    const line = "--each backlog.md -- codex exec".split(" ");
    const killed = start(line);
    await until("the task to be stored", async () => answer && (await tasks())[0]);
    killed.child.kill("SIGKILL");
    await killed.ended;
    const again = start(line);
    await until("it to wait for the agent", () => again.stderr.includes("waiting for process"));
    codex.ok("its own answer")(answer);
    const { code, stderr } = await again.ended;
    assert.deepEqual([code, requests.length, resultIn(sandbox, "001.md")], [0, 1, "its own answer\n"], stderr);
    assert.ok((await tasks())[0].finishedAt);
  });

  test("claude -p's question is in the summary, and the list goes on without asking again", async (t) => {
    const { run, sandbox, requests } = await claudeRunner(t, [claude.ok("French or German?"), claude.ok("second")]);
    writeFileSync(join(sandbox.project, "backlog.md"), "translate\ntidy up\n");
    for (const round of ["first", "second"]) {
      const { code, stderr } = await run("--each backlog.md claude -p".split(" "));
      assert.match(stderr, /^1 +Asks you a question\. .*^2 +done .*1 of 2 prompts done.*claude --resume/ms, round);
      assert.deepEqual([code, requests.length], [0, 2], round);
    }
  });

  test("claude -p goes on with the task that was given up, under its slash command's model", async (t) => {
    const replies = [claude.limit("seven_day", DAYS_AWAY), claude.ok("first"), claude.ok("second")];
    const { run, paste, tasks, sandbox, requests, bodies } = await claudeRunner(t, replies);
    writeAtomically(join(sandbox.project, ".claude", "commands", "job.md"), "---\nmodel: haiku\n---\nDo the job.\n");
    writeFileSync(join(sandbox.project, "backlog.md"), "/job\n---\n- tidy up\n- and commit\n");
    assert.equal((await run("--each backlog.md --keep-going --max-wait 1h claude -p".split(" "))).code, 75);
    const { code, stderr } = await paste((await tasks())[0].command);
    assert.equal(code, 0, stderr);
    assert.deepEqual(
      bodies.map(({ model }) => /haiku/.test(model)),
      [true, true, false],
    );
    assert.match(requests[1].text, /Do the job.*继续/s);
    assert.match(requests[2].text, /- tidy up\n- and commit/);
    assert.doesNotMatch(requests[2].text, /继续/);
    assert.deepEqual(
      ["001.md", "002.md"].map((name) => resultIn(sandbox, name)),
      ["first\n", "second\n"],
    );
  });
});
