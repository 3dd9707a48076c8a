// A stand-in for `codex exec`, for where the real one cannot run (Wine) or cannot do it (a gigabyte of output).
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { readJsonLines } from "./sandbox.ts";
import { HTTP_429, transcriptPath } from "./transcript.ts";

const SCRIPT = `
const fs = require("node:fs");
const args = process.argv.slice(2);
const isFirst = !fs.existsSync(callsPath);
fs.appendFileSync(callsPath, JSON.stringify({ args, stdin: fs.readFileSync(0, "utf8") }) + "\\n");
const write = (payload) => {
  const record = { timestamp: new Date().toISOString(), type: "event_msg", payload: { turn_id: "turn-" + process.pid, ...payload } };
  fs.appendFileSync(transcript, JSON.stringify(record) + "\\n");
};
if (args.includes("--json")) console.log(JSON.stringify({ type: "thread.started", thread_id: id }));
else console.error("session id: " + id);
write({ type: "task_started" });
const mebibyte = Buffer.alloc(1 << 20, "x".repeat(1023) + "\\n");
(function stream(left) {
  if (left > 0) return process.stdout.write(mebibyte, () => stream(left - 1));
  const fails = isFirst && error;
  write({ type: "task_complete", ...(fails ? { error } : { last_agent_message: "完成" }) });
  console.log(fails ? "half an answer" : "完成");
  process.exitCode = fails ? 1 : 0;
})(Number(process.env.STAND_IN_MIB ?? 0));
`;

/** What npm's cmd-shim writes for a Node script, cut down to the line that matters. */
const SHIM = '@ECHO off\r\nSET dp0=%~dp0\r\n"node"  "%dp0%\\codex-script.cjs" %*\r\n';

/** Puts it on the sandbox's PATH as npm would. It prints `STAND_IN_MIB` mebibytes before its answer. */
export function installStandInExec(sandbox, { failsOnce = false } = {}) {
  const id = crypto.randomUUID();
  const callsPath = join(sandbox.root, "calls.jsonl");
  const given = { id, callsPath, transcript: transcriptPath(sandbox.env.CODEX_HOME, id), error: failsOnce && HTTP_429 };
  const script = `#!/usr/bin/env node\nconst { ${Object.keys(given)} } = ${JSON.stringify(given)};${SCRIPT}`;
  const windows = process.platform === "win32";
  writeFileSync(join(sandbox.bin, windows ? "codex-script.cjs" : "codex"), script, { mode: 0o755 });
  if (windows) writeFileSync(join(sandbox.bin, "codex.cmd"), SHIM);
  return { id, calls: () => readJsonLines(callsPath) };
}
