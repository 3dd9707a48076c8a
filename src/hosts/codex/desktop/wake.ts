import { spawn } from "node:child_process";

const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  win32: ["rundll32.exe", "url.dll,FileProtocolHandler"],
  darwin: ["open", "-g"],
};

/** Has Desktop load a task without raising a window. The link launches a closed Desktop, so check that it runs. */
export function openWakeLink(taskId: string, onError: (error: Error) => void): void {
  const [program = "xdg-open", ...args] = OPENERS[process.platform] ?? [];
  spawn(program, [...args, `codex://threads/wake/${taskId}`], { stdio: "ignore", windowsHide: true })
    .on("error", onError)
    .unref();
}
