import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Finding } from "../../core/finding.ts";
import { isOlder } from "../../core/version.ts";
import { CODEX, codexHome } from "../../hosts/codex/info.ts";
import { DOCTOR_WORDS } from "../../messages/doctor.ts";
import type { Language } from "../../messages/language.ts";
import { VIEW_WORDS } from "../../messages/views.ts";
import { writeAtomically } from "../../store/files.ts";
import { isDisabled, settingsPath } from "../../store/paths.ts";
import { isPaused } from "../../store/pause.ts";
import { loadSettings } from "../../store/settings.ts";
import { errorCode } from "../../system/errors.ts";
import { versionOf } from "../../system/programs.ts";

const OLDEST_NODE = "20.19.0";

function checkDataDir(language: Language): Finding[] {
  const dir = CODEX.dataDir();
  const probe = join(dir, `doctor-${process.pid}`);
  if (!existsSync(codexHome())) return [];
  try {
    writeAtomically(probe, "probe");
    rmSync(probe);
    return [];
  } catch (error) {
    const words = DOCTOR_WORDS[language];
    return [{ level: "problem", text: words.unwritable(dir, errorCode(error) ?? ""), fix: words.makeWritable }];
  }
}

/** Checks what every agent depends on: Node, the off switches, the settings and the disk. */
export async function diagnoseMachine(language: Language): Promise<Finding[]> {
  const words = DOCTOR_WORDS[language];
  const node = await versionOf(["node"]);
  const findings: Finding[] = [
    node && !isOlder(node, OLDEST_NODE)
      ? { level: "ok", text: words.node(node) }
      : { level: "problem", text: words.badNode(node), fix: words.installNode },
  ];
  if (isDisabled()) findings.push({ level: "problem", text: words.disabled, fix: words.unsetDisabled });
  if (isPaused()) findings.push({ level: "note", text: VIEW_WORDS[language].paused });
  const { problems } = loadSettings();
  if (problems.length === 0) findings.push({ level: "ok", text: words.settingsOk(settingsPath()) });
  for (const { key, cause } of problems) {
    findings.push({
      level: "problem",
      text: `${key ?? "config.json"}: ${cause}`,
      fix: words.editSettings(settingsPath()),
    });
  }
  return [...findings, ...checkDataDir(language)];
}
