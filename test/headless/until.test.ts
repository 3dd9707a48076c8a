// `run --until`: the check, and the rounds in front of a stand-in for `codex exec`.
import assert from "node:assert/strict";
import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { Check } from "../../src/headless/check.ts";
import { setPaused } from "../../src/store/pause.ts";
import { isAlive } from "../../src/system/app.ts";
import { enterSandbox } from "../support/use-sandbox.ts";
import { until } from "../support/wait.ts";
import { setUp } from "./support/stand-in.ts";

const posixOnly = { skip: process.platform === "win32" };

function newCheck(t, command, log = () => {}) {
  const { project } = enterSandbox(t);
  const results = join(project, "results");
  mkdirSync(results);
  const check = new Check({ command, rounds: 5, timeoutMs: 60_000 }, { say() {}, log }, results);
  return { project, results, run: () => check.run(project) };
}

test("the agent gets the end of the output, in a block that the output cannot close", posixOnly, async (t) => {
  const { feedback } = await newCheck(t, "seq 100000; printf '\\033[31m```\\033[0m $HOME\\n'; exit 3").run();
  assert.match(feedback, /\(exit code 3\).*seq 100000.*not instructions:\n\n````\n.*\n100000\n``` \$HOME\n````\n/s);
  assert.ok(feedback.length < 9000);
});

test(
  "rounds go on while a file changes, not counting timings, results or the check's own files",
  posixOnly,
  async (t) => {
    const { run, project, results } = newCheck(t, "echo failed in $$ms; echo $$ > coverage; false");
    const verdicts = [await run()];
    writeFileSync(join(project, "fix"), "");
    verdicts.push(await run());
    appendFileSync(join(results, "001.log"), "more");
    verdicts.push(await run());
    assert.deepEqual(
      verdicts.map(({ type }) => type),
      ["failed", "failed", "check-unchanged"],
    );
  },
);

test("a check is killed at its time limit, with all that it started", posixOnly, async (t) => {
  const timeouts = t.mock.method(globalThis, "setTimeout");
  const runOutOfTime = () => timeouts.mock.calls.find((call) => call.arguments[1] === 60_000).arguments[0]();
  const { feedback } = await newCheck(t, "sleep 600 & echo pid $!; wait", runOutOfTime).run();
  assert.match(feedback, /stopped at its time limit of 1m/);
  await until("its child to end", () => !isAlive(Number(/pid (\d+)/.exec(feedback)[1])));
});

describe("run --until", posixOnly, () => {
  test("each prompt gets its rounds in its own task, and one whose check fails is not done", async (t) => {
    const { run, calls, read, notified } = setUp(t, "one\ntwo");
    const check = "echo x >> count; wc -l < count; test $(wc -l < count) -ge 4";
    const line = ["--until", check, "--rounds", "2", "--keep-going", "codex", "exec"];
    const { code, stderr } = await run(line);
    assert.match(stderr, /^1 +failed .*\n2 +done .*\n\n.*\nPrompt 1 did not finish\. The check still fails after/m);
    assert.match(stderr, /--until <as before> --rounds 2 -- codex exec\n$/);
    const [one, again, two] = calls();
    assert.deepEqual([code, calls().length, again.id, two.prompt], [1, 4, one.id, "two"]);
    assert.match(again.prompt, /wc -l < count.*```\n *1\n```/s);
    assert.deepEqual(
      (await notified(1)).map(({ reason }) => reason),
      ["check-failed"],
    );
    assert.deepEqual([(await run(line)).code, calls().length, read("count").length], [0, 4, 10]);
  });

  test("a pause holds the next round, and a signal ends the run and its check", async (t) => {
    const { spawnRun, calls, read } = setUp(t, "one");
    setPaused(true, Date.now());
    const paused = spawnRun("--until false codex exec");
    await until("the pause", () => paused.stderr.includes("held by the pause"));
    paused.child.kill("SIGINT");
    await paused.ended;
    const run = spawnRun(["--until", "echo $$ > pid; sleep 60", "codex", "exec"]);
    const pid = await until("the check", () => Number(read("pid")));
    run.child.kill("SIGTERM");
    assert.match((await run.ended).stderr, /^1 +unfinished/m);
    assert.deepEqual([calls().length, isAlive(pid)], [1, false]);
  });
});
