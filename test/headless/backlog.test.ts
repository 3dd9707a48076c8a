// `run --each`: the list, and the rules of working through it, in front of a stand-in for `codex exec`.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { readList, splitPrompts } from "../../src/headless/backlog/list.ts";
import { CLI } from "../support/cli.ts";
import { readJsonLines } from "../support/sandbox.ts";
import { record, transcriptPath, usageLimit } from "../support/transcript.ts";
import { sandboxFor } from "../support/use-sandbox.ts";
import { until } from "../support/wait.ts";

const textsOf = (content) => splitPrompts(content).map(({ text }) => text);

test("a list is split at its lines, or at lines of only ---", () => {
  assert.deepEqual(textsOf("\r\none\r\n \r\n--two\rthree --- four"), ["one", "--two", "three --- four"]);
  assert.deepEqual(textsOf("---\r\none\r\n\r\n  two\r\n--- \r\n---\r\n- three\r\n"), ["one\n\n  two", "- three"]);
});

test("a list is read as PowerShell 5 writes it, and may quote a replacement character", (t) => {
  const path = join(sandboxFor(t).root, "list.md");
  for (const [prompt, encoding] of [
    ["接着做", "utf16le"],
    ["why \ufffd?", "utf8"],
  ]) {
    writeFileSync(path, `\ufeff${prompt}\r\n`, encoding);
    assert.deepEqual(
      readList(path).map(({ text }) => text),
      [prompt],
    );
  }
});

test("a prompt keeps its key through moves and changes of spacing, and a repeat has its own", () => {
  const [first, repeat] = splitPrompts("a\nb\n---\na\nb");
  assert.equal(splitPrompts("new\n---\r\na \r\n\r\nb")[1].key, first.key);
  assert.notEqual(repeat.key, first.key);
});

/** It does what its prompt says, and succeeds when it is resumed. */
const STAND_IN = `
const fs = require("node:fs");
const [prompt, resumed] = [fs.readFileSync(0, "utf8"), process.argv.includes("resume")];
const id = resumed ? process.argv.at(-2) : crypto.randomUUID();
fs.appendFileSync(calls, JSON.stringify({ prompt, id, pid: process.pid }) + "\\n");
if (prompt === "die") process.exit(3);
console.error("session id: " + id);
const write = (line) =>
  fs.appendFileSync(transcript.replace("TASK", id), JSON.stringify({ ...JSON.parse(line), timestamp: new Date() }).replace("TURN", process.pid) + "\\n");
opening.forEach(write);
if (prompt === "hang") setInterval(() => {}, 1000);
else {
  if (prompt === "limit") write(meter.replace("1111111111", Math.ceil(Date.now() / 1000) + 3));
  write(failures[prompt] ?? done);
  console.log("answer to " + prompt);
  process.exitCode = failures[prompt] ? 1 : 0;
}`;

function setUp(t, list) {
  const sandbox = sandboxFor(t);
  sandbox.configure({ "limit.marginSeconds": 0 });
  const failed = (error) => record.failed("TURN", error, 0);
  const given = {
    calls: join(sandbox.root, "calls.jsonl"),
    transcript: transcriptPath(sandbox.env.CODEX_HOME, "TASK"),
    opening: [record.started("TURN", "exec", 0), record.message("text", undefined, 0)],
    done: record.complete("TURN", "done", 0),
    meter: record.meter({ usedPercent: 100, resetsAtSeconds: 1111111111 }, 0),
    failures: {
      long: failed({ message: "too long", codex_error_info: "context_window_exceeded" }),
      auth: failed({ message: "signed out", codex_error_info: "unauthorized" }),
      limit: failed(usageLimit()),
    },
  };
  const script = `#!/usr/bin/env node\nif (process.argv[2] === "app-server") process.exit(1);
const { ${Object.keys(given)} } = ${JSON.stringify(given)};${STAND_IN}`;
  writeFileSync(join(sandbox.bin, "codex"), script, { mode: 0o755 });
  const path = (name) => join(sandbox.project, name);
  const edit = (content) => writeFileSync(path("list.md"), content);
  edit(list);
  function start(line = "-- codex exec") {
    const args = [CLI, "run", "--each", "list.md", ...line.split(" ")];
    const child = spawn(process.execPath, args, { env: sandbox.env, cwd: sandbox.project });
    const run = { child, stderr: "" };
    child.stderr.on("data", (chunk) => (run.stderr += chunk));
    run.ended = once(child, "close").then(([code]) => ({ code, stderr: run.stderr }));
    return run;
  }
  const calls = () => (existsSync(given.calls) ? readJsonLines(given.calls) : []);
  const read = (name) => (existsSync(path(name)) ? readFileSync(path(name), "utf8") : "");
  return {
    sandbox,
    edit,
    start,
    calls,
    read,
    run: (line) => start(line).ended,
    prompts: () => calls().map(({ prompt }) => prompt),
  };
}

describe("run --each", { concurrency: 2, skip: process.platform === "win32" }, () => {
  test("bad input is refused before anything starts", async (t) => {
    const { run, edit, calls } = setUp(t, "");
    const cases = [
      ["\ufeff\r\n---\r\n", "codex exec", /has no prompts/],
      [Buffer.from("one", "utf16le"), "codex exec", /not UTF-8/],
      [Buffer.from([0xc4, 0xe3, 0xba, 0xc3]), "codex exec", /not UTF-8/],
      ["x".repeat(1024 * 1024 + 1), "codex exec", /over 1 MiB/],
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
    const { run, prompts, sandbox, edit } = setUp(t, "long\none\nauth\ntwo");
    assert.deepEqual([(await run()).code, prompts()], [1, ["long"]]);
    const { code, stderr } = await run("--keep-going --out other codex exec");
    assert.deepEqual([code, prompts().slice(1)], [1, ["long", "one", "auth"]]);
    assert.match(stderr, /^4 +not started\n\n1 of 4 prompts done\.\nPrompt 3 did not finish\. The sign-in/m);
    assert.deepEqual(
      sandbox.notifications().map(({ reason }) => reason),
      ["context", "auth"],
    );
    edit("die\nthree");
    assert.deepEqual([(await run("--keep-going codex exec")).code, prompts().at(-1)], [3, "die"]);
  });

  test("--max-wait bounds the waits of the whole list", async (t) => {
    const { run } = setUp(t, "limit\nlimit\nlimit\nlimit");
    const { code, stderr } = await run("--max-wait 4s codex exec");
    assert.equal(code, 75, stderr);
    assert.match(stderr, /^\[1\/4] done in/m);
    assert.match(stderr, /^\[[234]\/4] cut off after/m);
  });

  test("after a SIGKILL and an edit, it outwaits the agent, resumes its task and skips what is done", async (t) => {
    const { start, run, edit, calls, prompts, read } = setUp(t, "one\nhang\ntwo");
    const killed = start();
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
});
