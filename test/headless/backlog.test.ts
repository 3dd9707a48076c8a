// `run --each`: the rules of working through a list, in front of a stand-in for `codex exec`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { HOUR_MS, MINUTE_MS } from "../../src/core/time.ts";
import { CODEX_HOST } from "../../src/hosts/codex/host.ts";
import { taskDir } from "../../src/store/paths.ts";
import { runsOf } from "../../src/store/runs.ts";
import { readTaskRecord } from "../../src/store/tasks.ts";
import { until } from "../support/wait.ts";
import { setUp } from "./support/stand-in.ts";

describe("run --each", { skip: process.platform === "win32" }, () => {
  test("bad input is refused before anything starts", async (t) => {
    const { run, edit, calls } = setUp(t, "");
    const cases = [
      ["\ufeff\r\n---\r\n", "codex exec", /has no prompts/],
      [Buffer.from("one", "utf16le"), "codex exec", /not UTF-8/],
      [Buffer.from([0xc4, 0xe3, 0xba, 0xc3]), "codex exec", /not UTF-8/],
      ["x".repeat(1024 * 1024 + 1), "codex exec", /over 1 MiB/],
      ["- one\ntwo", "codex exec", /list\.md:2: This text is beside a list/],
      ["one", "codex exec work", /own prompt/],
      ["one", "codex exec resume --last", /cannot have resume/],
      ["one", "--out list.md codex exec", /results folder cannot be used/],
      ["one", "--out -- codex exec", /--out needs a path/],
    ];
    for (const [list, line, words] of cases) {
      edit(list);
      const { code, stderr } = await run(line);
      assert.deepEqual([code, words.test(stderr)], [2, true], stderr);
    }
    assert.deepEqual(calls(), []);
  });

  test("it stops at a failure, and --keep-going only at one that all would meet", async (t) => {
    const { run, prompts, notified, edit } = setUp(t, "long\none\nauth\ntwo");
    assert.deepEqual([(await run()).code, prompts()], [1, ["long"]]);
    await notified(1);
    const { code, stderr } = await run("--keep-going --out other codex exec");
    assert.deepEqual([code, prompts().slice(1)], [1, ["long", "one", "auth"]]);
    assert.match(stderr, /^4 +not started\n\n1 of 4 prompts done\.\nPrompt 3 did not finish\. The sign-in/m);
    assert.deepEqual(
      (await notified(2)).map(({ reason }) => reason),
      ["context", "auth"],
    );
    edit("die\nthree");
    assert.deepEqual([(await run("--keep-going codex exec")).code, prompts().at(-1)], [3, "die"]);
  });

  test("--max-wait bounds the waits of the whole list", async (t) => {
    const { start, skip } = setUp(t, "limit\nlimit\nlimit");
    const run = start("--max-wait 90m codex exec");
    await until("the wait", () => run.stderr.includes("resumes at"));
    skip(HOUR_MS + MINUTE_MS);
    const { code, stderr } = await run.ended;
    assert.equal(code, 75, stderr);
    assert.match(stderr, /^\[1\/3] done in/m);
    assert.match(stderr, /^\[2\/3] cut off after/m);
  });

  test("after a SIGKILL and an edit, it outwaits the agent, resumes its task and skips what is done", async (t) => {
    const { spawnRun, start, run, edit, calls, prompts, read } = setUp(t, "one\nhang\ntwo");
    const killed = spawnRun();
    await until(
      "the task to be stored",
      () => calls()[1] && read("list.results/progress.json").includes(calls()[1].id),
    );
    const rival = await run("--out other codex exec");
    assert.deepEqual([rival.code, rival.stderr], [2, "auto-continue: Another run is working on list.md.\n"]);
    killed.child.kill("SIGKILL");
    await killed.ended;

    edit("new\r\none\r\n\r\ntwo\r\nhang");
    const again = start();
    await until("it to wait for the agent", () => again.stderr.includes(`waiting for process ${calls()[1].pid}`));
    edit("new\none\ntwo\nhang\nlate");
    process.kill(calls()[1].pid);
    assert.equal((await again.ended).code, 0, again.stderr);
    assert.deepEqual([prompts(), calls()[2].id], [["one", "hang", "继续", "new", "two", "late"], calls()[1].id]);
    assert.deepEqual(
      [1, 2, 3].map((n) => read(`list.results/00${n}.md`)),
      ["one", "继续", "new"].map((prompt) => `answer to ${prompt}\n`),
    );
    assert.deepEqual([(await run()).code, calls().length], [0, 6]);
  });

  test("a checklist's open items run once, --dry-run lists them first, and git ignores the results", async (t) => {
    const { spawnRun, run, edit, prompts, path, sandbox } = setUp(
      t,
      "# Tonight\n- [x] old\n- [ ] one\n  - detail\n- [ ] two\n",
    );
    assert.deepEqual(await spawnRun("--dry-run").ended, {
      code: 0,
      stderr: "list.md has 3 prompts: 2 to run, 1 to skip (0 done, 1 ticked).\n",
      stdout: `line  action         prompt
2     skip (ticked)  old
3     run            one
                     - detail
5     run            two
`,
    });
    assert.deepEqual([prompts(), existsSync(path("list.results"))], [[], false]);
    assert.match((await run()).stderr, /^list\.md has 3 prompts: 2 to run.*\n\[1\/2] started/);
    edit("- [x] old\n- [x] one\n  - detail\n- [ ] two\n");
    const { code, stderr } = await run();
    assert.match(stderr, /0 to run, 3 to skip \(2 done, 1 ticked\).*2 of 2 prompts done/s);
    assert.deepEqual([code, prompts()], [0, ["one\n- detail", "two"]]);
    const git = (...args) => execFileSync("git", args, { cwd: sandbox.project, env: sandbox.env, encoding: "utf8" });
    git("init", "-q");
    assert.equal(git("status", "--short"), "?? list.md\n");
  });

  test("a list that becomes unclear during the run is not called finished", async (t) => {
    const { start, edit, path, calls, notified } = setUp(t, "- hang");
    const run = start();
    await until("the agent", () => calls()[0]);
    edit("- hang\nlate");
    writeFileSync(path("go"), "");
    const { code, stderr } = await run.ended;
    assert.match(stderr, /1 of 1 prompt done\.\nlist\.md:2: .*\nTo go on/);
    assert.deepEqual([code, (await notified(1)).map(({ event }) => event)], [1, ["stopped"]]);
  });

  test("a task that finishes after its run was killed is done, with its own answer", async (t) => {
    const { spawnRun, run, path, calls, prompts, read } = setUp(t, "hang\ntwo");
    const killed = spawnRun();
    await until(
      "the task to be stored",
      () => calls()[0] && read("list.results/progress.json").includes(calls()[0].id),
    );
    killed.child.kill("SIGKILL");
    await killed.ended;
    writeFileSync(path("go"), "");
    const { code, stderr } = await run();
    assert.deepEqual([code, prompts(), read("list.results/001.md")], [0, ["hang", "two"], "answer to hang\n"], stderr);
  });

  test("a task that the user has finished by hand is done, once its check passes", async (t) => {
    const { run, resumeByHand, prompts, read } = setUp(t, "auth");
    await run();
    resumeByHand(0, "go on");
    assert.equal((await run("--until false --rounds 1 codex exec")).code, 1);
    assert.equal((await run("--until true codex exec")).code, 0);
    assert.deepEqual([prompts(), read("list.results/001.md")], [["auth", "go on"], "answer to go on\n"]);
  });

  test("a prompt that ends in a question or an open plan says so, and is not run again", async (t) => {
    const { run, edit, calls, read, notified, resumeByHand } = setUp(t, "- [ ] which one?\n- [ ] plan\n- [ ] three");
    const { code, stderr } = await run();
    assert.match(
      stderr,
      /^\[1\/3] Asks you a question\. +list.*^\[2\/3] Stopped at 1 of 2 steps\. +list.*^\[3\/3] done/ms,
    );
    const summary = read("list.results/summary.txt");
    assert.match(
      summary,
      /^1 +Asks you a question\. .*\n2 +Stopped at 1 of 2 steps\. .*\n3 +done .*\n\n1 of 3 prompts/m,
    );
    assert.match(summary, new RegExp(`^\\[1/3] Asks you .* Answer it .*codex resume ${calls()[0].id}`, "m"));
    const [{ event, message }] = await notified(1);
    assert.deepEqual([code, stderr.endsWith(summary), event], [0, true, "unfinished"]);
    assert.match(message, /^1 of 3 prompts done\.\n\[1\/3] Asks you/);
    assert.doesNotMatch(summary + message + read("list.results/progress.json"), /which one/);
    const again = await run();
    assert.match(again.stderr, /0 to run, 3 to skip \(1 done, 0 ticked, 2 waiting for you\)/);
    assert.deepEqual([again.stderr.endsWith(summary), calls().length], [true, 3]);

    resumeByHand(0, "French");
    assert.match((await run()).stderr, /^1 +done .*\n2 +Stopped.*2 of 3 prompts done/ms);
    edit("- [ ] which one?\n- [x] plan\n- [ ] three");
    assert.match((await run()).stderr, /3 of 3 prompts done\.\n$/);
    assert.deepEqual([read("list.results/001.md"), calls().length], ["answer to French\n", 4]);
  });

  test("a task that has ended in a question with no run to see it says so too, and so does its status", async (t) => {
    const { run, calls, resumeByHand } = setUp(t, "auth");
    await run();
    resumeByHand(0, "this plan?");
    assert.match((await run()).stderr, /^1 +Stopped at 1 of 2 steps\. Asks you a question\. .*\n\n0 of 1/m);
    const { asks, steps } = readTaskRecord(taskDir(runsOf(CODEX_HOST), calls()[0].id)).policy.looseEnd;
    assert.deepEqual([asks, steps, calls().length], [true, { done: 1, total: 2 }, 2]);
  });

  test("a run that was suspended writes nothing over the run that took its list", async (t) => {
    const { spawnRun, run, prompts, read, sandbox } = setUp(t, "limit\ntwo");
    const first = spawnRun();
    await until("the wait", () => first.stderr.includes("resumes at"));
    first.child.kill("SIGSTOP");
    // Age its locks, as 20 seconds would.
    for (const name of readdirSync(sandbox.home, { recursive: true }))
      if (name.endsWith("/lock")) utimesSync(join(sandbox.home, name), 1, 1);
    assert.equal((await run()).code, 0);
    const stored = () => ["progress.json", "summary.txt", "001.md"].map((name) => read(`list.results/${name}`));
    const before = stored();
    first.child.kill("SIGCONT");
    const { code, stderr } = await first.ended;
    assert.match(stderr, /Another run has taken list\.md over.*\n$/);
    assert.deepEqual([code, stored(), prompts()], [1, before, ["limit", "继续", "two"]]);
  });

  test("each project has its own progress through a list, and a part of one is refused", async (t) => {
    const { run, path, prompts, sandbox } = setUp(t, "one");
    const [other, part] = [join(sandbox.home, "other"), path("part")];
    for (const dir of [other, part]) mkdirSync(dir);
    const codes = [];
    for (const cwd of [sandbox.project, other, other, sandbox.project, part])
      codes.push((await run(undefined, { cwd })).code);
    codes.push((await run(["codex", "exec", "-C", other])).code);
    assert.deepEqual(
      [codes, prompts()],
      [
        [0, 0, 0, 0, 2, 0],
        ["one", "one"],
      ],
    );
  });

  test("progress that 79560a1 stored still counts", async (t) => {
    const { run, edit, read, path, prompts } = setUp(t, "");
    const fixture = (name) => new URL(`stored-by-79560a1/${name}`, import.meta.url);
    cpSync(fixture("list.md"), path("list.md"));
    cpSync(fixture("progress.json"), path("list.results/progress.json"));
    assert.match((await run()).stderr, /has 6 prompts: 2 to run, 4 to skip/);
    edit(read("list.md").replaceAll("- [ ]", "* [ ]"));
    assert.deepEqual([(await run()).code, prompts()], [0, ["Fix the login test", "commit and push"]]);
  });

  test("with no terminal, the run and its agent outlive a hang-up of their process group", async (t) => {
    const { spawnRun, path, calls, prompts } = setUp(t, "hang\ntwo");
    const run = spawnRun(undefined, { detached: true });
    await until("the agent", () => calls()[0]);
    process.kill(-run.child.pid, "SIGHUP");
    writeFileSync(path("go"), "");
    assert.deepEqual([(await run.ended).code, prompts()], [0, ["hang", "two"]]);
  });
});
