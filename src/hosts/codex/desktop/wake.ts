import { once } from "node:events";
import { startProgram } from "../../../system/programs.ts";

const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  win32: ["rundll32.exe", "url.dll,FileProtocolHandler"],
  darwin: ["open", "-g"],
};

/**
 * Has Desktop load a task whose queue is not empty, without raising a window. Rejects if the system cannot open the link.
 * The link launches a closed Desktop, so check that it runs.
 */
export async function openWakeLink(taskId: string): Promise<void> {
  const opener = OPENERS[process.platform] ?? ["xdg-open"];
  const child = startProgram([...opener, `codex://threads/wake/${taskId}`], { stdio: "ignore" });
  child.unref();
  const [code] = await once(child, "exit");
  if (code !== 0) throw new Error(`${opener[0]} ended with exit code ${code}`);
}
