// What runs in place of a hook or the command on a Node that is too old (see .ci/bundle.mjs). It hands the work to a
// newer Node if there is one, and otherwise says which Node is needed.

import { spawnSync } from "node:child_process";
import { writeSync } from "node:fs";
import { basename, join } from "node:path";
import { chatCommandOf } from "../core/chat-command.ts";
import { SECOND_MS } from "../core/time.ts";
import { CLAUDE } from "../hosts/claude/info.ts";
import { handlingOf, hookOutput, notifyOfChatAnswer, readHookInput } from "../hosts/codex/hooks/run.ts";
import { CODEX } from "../hosts/codex/info.ts";
import { describeUnusableNode } from "../messages/doctor.ts";
import { claim } from "../store/claims.ts";
import { appendEvent } from "../store/event-log.ts";
import { type HostInfo, isDisabled } from "../store/paths.ts";
import { pathDirs } from "../system/environment.ts";
import { errorText } from "../system/errors.ts";

const MESSAGE = describeUnusableNode(process.versions.node);

function newerNode(): string | undefined {
  const onPath = pathDirs().map((dir) => join(dir, process.platform === "win32" ? "node.exe" : "node"));
  const options = { encoding: "utf8", timeout: 5 * SECOND_MS, windowsHide: true } as const;
  return [process.env.CODEX_MCP_NODE_PATH, ...onPath].find(
    (node) =>
      node &&
      node !== process.execPath &&
      spawnSync(node, ["-p", "typeof process.getBuiltinModule"], options).stdout?.trim() === "function",
  );
}

/** Answers a chat command, and otherwise warns once in each task. Both hosts' hooks get and print the same JSON. */
function warnInHook(host: HostInfo): void {
  const fail = (error: unknown): void => appendEvent(host.dataDir(), { event: "hook-error", detail: errorText(error) });
  try {
    const input = readHookInput();
    if (input.event !== "UserPromptSubmit" || input.subagent) return;
    const command = chatCommandOf(input.prompt);
    if (command) {
      const passes = host === CODEX && handlingOf(command, input) === "pass";
      writeSync(1, hookOutput(passes ? { systemMessage: MESSAGE } : { decision: "block", reason: MESSAGE }));
      if (host === CODEX) notifyOfChatAnswer(input, MESSAGE, fail);
    } else if (claim(join(host.dataDir(), "old-node"), input.taskId)) {
      writeSync(1, hookOutput({ systemMessage: MESSAGE }));
      appendEvent(host.dataDir(), { event: "node-too-old", taskId: input.taskId, detail: process.versions.node });
    }
  } catch (error) {
    fail(error);
  }
}

const [, script = "", ...args] = process.argv;
const hookHost = { "hook.cjs": CODEX, "main.cjs": CLAUDE }[basename(script)];
const node = newerNode();
if (node) {
  process.exitCode = spawnSync(node, [script, ...args], { stdio: "inherit", windowsHide: !!hookHost }).status ?? 1;
} else if (hookHost) {
  if (!isDisabled()) warnInHook(hookHost);
} else {
  (args[0] === "doctor" ? process.stdout : process.stderr).write(`${MESSAGE}\n`);
  process.exitCode = 1;
}
