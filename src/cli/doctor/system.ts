// The ways in which a system can fail to notify the user or to stay awake that we cannot avoid, and can only name.
import type { Finding } from "../../core/finding.ts";
import { SECOND_MS } from "../../core/time.ts";
import { SYSTEM_WORDS } from "../../messages/doctor.ts";
import type { Language } from "../../messages/language.ts";
import { trialRefusal } from "../../runtime/keep-awake.ts";
import { loadSettings } from "../../store/settings.ts";
import { errorText } from "../../system/errors.ts";
import { LANGUAGE_MODE, powerShellCall } from "../../system/powershell.ts";
import { programOutput } from "../../system/programs.ts";
import { knownDesktop } from "../../system/sleep-inhibitor-call.ts";
import { desktopPlatform } from "../../system/wsl.ts";

const TIMEOUT_MS = 10 * SECOND_MS;
/** From this version on, a sleep lock also stops a suspend that its own user asks for. */
const STRICT_SYSTEMD = 257;

type Words = (typeof SYSTEM_WORDS)[Language];

const notes = (...texts: (string | false)[]): Finding[] =>
  texts.flatMap((text) => (text ? { level: "note", text } : []));

async function checkPowerShell(words: Words): Promise<Finding[]> {
  const { command, env } = powerShellCall(LANGUAGE_MODE);
  return programOutput(command, TIMEOUT_MS, { env }).then(
    (mode) => notes(!mode.includes("FullLanguage") && words.constrained),
    (error) => notes(words.noPowerShell(errorText(error))),
  );
}

async function checkLinuxDesktop(words: Words): Promise<Finding[]> {
  if (!process.env.XDG_CURRENT_DESKTOP || knownDesktop()) return [];
  const output = await programOutput(["systemd-inhibit", "--version"], TIMEOUT_MS).catch(() => "");
  const version = Number(/^systemd (\d+)/.exec(output)?.[1]);
  return notes(words.idleLock, version < STRICT_SYSTEMD && words.oldSystemd(version));
}

async function checkSleep(words: Words, platform: string, onWindows: boolean): Promise<Finding[]> {
  const refusal = await trialRefusal();
  if (refusal) return [{ level: "problem", text: words.refused(refusal), fix: words.turnOffSleep }];
  return [
    refusal === null ? { level: "ok", text: words.staysAwake } : { level: "note", text: words.noAnswer },
    ...(platform === "linux" ? await checkLinuxDesktop(words) : notes(onWindows && words.onBattery)),
  ];
}

/** Checks PowerShell on Windows, notifications on macOS and, with `keepAwake`, whether the system stays awake. */
export async function diagnoseSystem(language: Language, platform = desktopPlatform()): Promise<Finding[]> {
  const words = SYSTEM_WORDS[language];
  const { notify, keepAwake } = loadSettings().settings;
  const onWindows = platform === "win32" || platform === "wsl";
  const checks = await Promise.all([
    onWindows ? checkPowerShell(words) : notes(platform === "darwin" && notify === true && words.scriptEditor),
    keepAwake ? checkSleep(words, platform, onWindows) : [],
  ]);
  return checks.flat();
}
