import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Finding } from "../../core/finding.ts";
import { isOlder } from "../../core/version.ts";
import { HOSTS } from "../../hosts/registry.ts";
import { DOCTOR_WORDS } from "../../messages/doctor.ts";
import type { Language } from "../../messages/language.ts";
import { describeProblem } from "../../messages/settings.ts";
import { VIEW_WORDS } from "../../messages/views.ts";
import type { Host } from "../../runtime/host.ts";
import { removeFile, writeAtomically } from "../../store/files.ts";
import { isDisabled, settingsPath } from "../../store/paths.ts";
import { isPausedByUser } from "../../store/pause.ts";
import { loadSettings } from "../../store/settings.ts";
import { errorCode } from "../../system/errors.ts";
import { notifierCall } from "../../system/notify.ts";
import { findProgram, versionOf } from "../../system/programs.ts";
import { diagnoseChannels } from "./push.ts";

async function checkNode(language: Language): Promise<Finding> {
  const words = DOCTOR_WORDS[language];
  const usable = (version: string | null): version is string =>
    version !== null && !isOlder(version, "20.19.0") && (isOlder(version, "21.0.0") || !isOlder(version, "22.3.0"));
  const { CODEX_MCP_NODE_PATH } = process.env;
  const desktops = CODEX_MCP_NODE_PATH ? await versionOf([CODEX_MCP_NODE_PATH]) : null;
  if (usable(desktops)) return { level: "ok", text: words.desktopNode(desktops) };
  const onPath = await versionOf(["node"]);
  return usable(onPath)
    ? { level: "ok", text: words.node(onPath) }
    : { level: "problem", text: words.badNode(onPath), fix: words.installNode };
}

function checkNotifier(language: Language): Finding[] {
  const words = DOCTOR_WORDS[language];
  const { notify, push } = loadSettings().settings;
  if (notify === false) return push.length > 0 ? [] : [{ level: "note", text: words.notifyOff }];
  const [program = ""] = notifierCall(notify, { event: "", title: "", message: "" }).command;
  return findProgram(program) ? [] : [{ level: "note", text: words.noNotifier }];
}

function checkDataDir(host: Host, language: Language): Finding[] {
  const dir = host.dataDir();
  const probe = join(dir, `doctor-${process.pid}`);
  if (!host.home || !existsSync(host.home.path())) return [];
  try {
    writeAtomically(probe, "probe");
    removeFile(probe);
    return [];
  } catch (error) {
    const words = DOCTOR_WORDS[language];
    return [{ level: "problem", text: words.unwritable(dir, errorCode(error) ?? ""), fix: words.makeWritable }];
  }
}

/** Checks what every agent depends on: Node, the off switches, the settings, the notifier and the disk. */
export async function diagnoseMachine(language: Language): Promise<Finding[]> {
  const words = DOCTOR_WORDS[language];
  const findings = [await checkNode(language)];
  if (isDisabled()) findings.push({ level: "problem", text: words.disabled, fix: words.unsetDisabled });
  if (isPausedByUser()) findings.push({ level: "note", text: VIEW_WORDS[language].paused });
  const { problems } = loadSettings();
  if (problems.length === 0) findings.push({ level: "ok", text: words.settingsOk(settingsPath()) });
  for (const problem of problems) {
    findings.push({
      level: "problem",
      text: `${problem.key ?? "config.json"}: ${describeProblem(problem, language)}`,
      fix: words.editSettings(settingsPath()),
    });
  }
  return [
    ...findings,
    ...checkNotifier(language),
    ...diagnoseChannels(language),
    ...HOSTS.flatMap((host) => checkDataDir(host, language)),
  ];
}
