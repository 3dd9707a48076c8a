// The phone's listener as a process of its own: the Codex plugin's `listener.cjs`, and the `phone` job of the others.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { CarryOutTap } from "../phone/buttons.ts";
import { runListener } from "../phone/listener.ts";
import { systemClock } from "../runtime/clock.ts";
import { logSenderError } from "../runtime/push/post.ts";
import { appScript, helperEnv } from "../system/app.ts";

/** Runs the `tap` job, so that the commands' code does not stay in the listener's memory for the rest of the night. */
const carryOut: CarryOutTap = async (verb, task) => {
  const args = [appScript(), "tap", verb, JSON.stringify(task)];
  return (await promisify(execFile)(process.execPath, args, { env: helperEnv(), windowsHide: true })).stdout;
};

runListener(systemClock, carryOut).catch(logSenderError);
