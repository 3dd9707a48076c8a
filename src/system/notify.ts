// Shows a desktop notification on each platform, or passes it to the user's own command.

import { SECOND_MS } from "../core/time.ts";
import { helperEnv } from "./app.ts";
import { desktopPlatform } from "./environment.ts";
import { errorText } from "./errors.ts";
import { powerShellCall, startProgram } from "./programs.ts";

const TIMEOUT_MS = 15 * SECOND_MS;

/** What a notification says. A user's own command gets all of it as JSON. */
export interface Notification {
  event: string;
  title: string;
  message: string;
  [detail: string]: string | number | null;
}

/** A program to run. The user's text is only ever in its arguments, environment or input, never in a script. */
interface NotifierCall {
  command: string[];
  env?: NodeJS.ProcessEnv;
  input?: string;
}

// Windows shows a toast only for a registered application, so this one borrows PowerShell's id.
const WINDOWS_TOAST = [
  "$m = [Windows.UI.Notifications.ToastNotificationManager, Windows.UI.Notifications, ContentType = WindowsRuntime]",
  "$x = $m::GetTemplateContent('ToastText02')",
  "$t = $x.GetElementsByTagName('text')",
  "$null = $t.Item(0).AppendChild($x.CreateTextNode($env:AUTO_CONTINUE_TITLE))",
  "$null = $t.Item(1).AppendChild($x.CreateTextNode($env:AUTO_CONTINUE_MESSAGE))",
  "$id = '{1AC14E77-02E7-4E5D-B744-2EB1AE5198B7}\\WindowsPowerShell\\v1.0\\powershell.exe'",
  "$m::CreateToastNotifier($id).Show([Windows.UI.Notifications.ToastNotification]::new($x))",
].join("; ");

const MAC_SCRIPT = ["on run argv", "display notification (item 2 of argv) with title (item 1 of argv)", "end run"];

/** Builds the call for the `notify` setting: the platform's notifier if it is true, or else the user's command. */
export function notifierCall(
  setting: true | string[],
  notification: Notification,
  platform = desktopPlatform(),
): NotifierCall {
  const { title, message } = notification;
  if (setting !== true) return { command: setting, input: `${JSON.stringify({ version: 1, ...notification })}\n` };
  if (platform === "win32" || platform === "wsl") {
    // Name both variables in `WSLENV`, because WSL passes no others to a Windows program.
    const passed = platform === "wsl" && { WSLENV: "AUTO_CONTINUE_TITLE:AUTO_CONTINUE_MESSAGE" };
    const { command, env } = powerShellCall(WINDOWS_TOAST);
    return { command, env: { ...env, AUTO_CONTINUE_TITLE: title, AUTO_CONTINUE_MESSAGE: message, ...passed } };
  }
  if (platform === "darwin") {
    return { command: ["osascript", ...MAC_SCRIPT.flatMap((line) => ["-e", line]), "--", title, message] };
  }
  // Escape the body, because notify-send interprets backslashes in it, and the notification server interprets markup.
  const body = message.replaceAll("\\", "\\\\").replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return { command: ["notify-send", "--app-name=auto-continue", "--", title, body] };
}

/** Runs the notifier. Resolves with null if it succeeds, or with the cause if it fails or hangs. */
export function notify(setting: true | string[], notification: Notification): Promise<string | null> {
  return new Promise<string | null>((resolve) => {
    const { command, env, input } = notifierCall(setting, notification);
    const child = startProgram(command, { env: { ...helperEnv(), ...env }, stdio: ["pipe", "ignore", "ignore"] });
    const timer = setTimeout(() => child.kill("SIGKILL"), TIMEOUT_MS).unref();
    child.on("error", (error) => resolve(errorText(error)));
    child.on("exit", (code, signal) => {
      clearTimeout(timer);
      resolve(code === 0 ? null : `${command[0]} ended with ${signal ?? `exit code ${code}`}`);
    });
    // Ignore write errors, because a notifier may exit without reading its input.
    child.stdin.on("error", () => {}).end(input);
  }).catch(errorText);
}
