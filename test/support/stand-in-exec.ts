// A stand-in for `codex exec --json`, for what the real one cannot do: a gigabyte of output.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { transcriptPath } from "./transcript.ts";

const SCRIPT = `
const fs = require("node:fs");
fs.readFileSync(0);
const write = (payload) => {
  const record = { timestamp: new Date().toISOString(), type: "event_msg", payload: { turn_id: "turn-" + process.pid, ...payload } };
  fs.appendFileSync(transcript, JSON.stringify(record) + "\\n");
};
console.log(JSON.stringify({ type: "thread.started", thread_id: id }));
write({ type: "task_started" });
const mebibyte = Buffer.alloc(1 << 20, "x".repeat(1023) + "\\n");
(function stream(left) {
  if (left > 0) return process.stdout.write(mebibyte, () => stream(left - 1));
  write({ type: "task_complete", last_agent_message: "完成" });
  console.log("完成");
})(Number(process.env.STAND_IN_MIB ?? 0));
`;

/** Puts it on the sandbox's PATH. It prints `STAND_IN_MIB` mebibytes before its answer. */
export function installStandInExec(sandbox) {
  const id = crypto.randomUUID();
  const given = { id, transcript: transcriptPath(sandbox.env.CODEX_HOME, id) };
  const script = `#!/usr/bin/env node\nconst { ${Object.keys(given)} } = ${JSON.stringify(given)};${SCRIPT}`;
  writeFileSync(join(sandbox.bin, "codex"), script, { mode: 0o755 });
}
