// `auto-continue run` in front of a stand-in for `codex exec`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLI } from "../../support/cli.ts";
import { readJsonLines } from "../../support/sandbox.ts";
import { record, transcriptPath, usageLimit } from "../../support/transcript.ts";
import { sandboxFor } from "../../support/use-sandbox.ts";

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
const finish = () => {
  const resetsIn = { limit: 3, "long limit": 3600 }[prompt];
  if (resetsIn) write(meter.replace("1111111111", Math.ceil(Date.now() / 1000) + resetsIn));
  write(failures[prompt] ?? done.replace("REPLY", JSON.stringify("answer to " + prompt).slice(1, -1)));
  console.log("answer to " + prompt);
  process.exitCode = failures[prompt] ? 1 : 0;
};
if (prompt === "hang") {
  const timer = setInterval(() => fs.existsSync("go") && (clearInterval(timer), finish()), 20);
} else finish();`;

/** Makes a project with the list `list.md`. */
export function setUp(t, list) {
  const sandbox = sandboxFor(t);
  sandbox.configure({ "limit.marginSeconds": 0 });
  const failed = (error) => record.failed("TURN", error, 0);
  const given = {
    calls: join(sandbox.root, "calls.jsonl"),
    transcript: transcriptPath(sandbox.env.CODEX_HOME, "TASK"),
    opening: [record.started("TURN", "exec", 0), record.message("text", undefined, 0)],
    done: record.complete("TURN", "REPLY", 0),
    meter: record.meter({ usedPercent: 100, resetsAtSeconds: 1111111111 }, 0),
    failures: {
      long: failed({ message: "too long", codex_error_info: "context_window_exceeded" }),
      auth: failed({ message: "signed out", codex_error_info: "unauthorized" }),
      limit: failed(usageLimit()),
      "long limit": failed(usageLimit()),
    },
  };
  const script = `#!/usr/bin/env node\nif (process.argv[2] === "app-server") process.exit(1);
const { ${Object.keys(given)} } = ${JSON.stringify(given)};${STAND_IN}`;
  writeFileSync(join(sandbox.bin, "codex"), script, { mode: 0o755 });
  const path = (name) => join(sandbox.project, name);
  const edit = (content) => writeFileSync(path("list.md"), content);
  edit(list);
  function start(line = "-- codex exec", { cli = CLI, ...options } = {}) {
    const args = [
      cli,
      "run",
      "--each",
      options.cwd ? path("list.md") : "list.md",
      ...(Array.isArray(line) ? line : line.split(" ")),
    ];
    const child = spawn(process.execPath, args, { env: sandbox.env, cwd: sandbox.project, ...options });
    const run = { child, stdout: "", stderr: "" };
    child.stdout.on("data", (chunk) => (run.stdout += chunk));
    child.stderr.on("data", (chunk) => (run.stderr += chunk));
    run.ended = once(child, "close").then(([code]) => ({ code, stdout: run.stdout, stderr: run.stderr }));
    return run;
  }
  const calls = () => (existsSync(given.calls) ? readJsonLines(given.calls) : []);
  const read = (name) => (existsSync(path(name)) ? readFileSync(path(name), "utf8") : "");
  return {
    sandbox,
    path,
    edit,
    start,
    calls,
    read,
    run: (line, options) => start(line, options).ended,
    prompts: () => calls().map(({ prompt }) => prompt),
  };
}
