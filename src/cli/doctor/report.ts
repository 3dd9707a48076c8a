import { homedir } from "node:os";
import { version } from "../../../package.json";
import type { Finding } from "../../core/finding.ts";
import { diagnoseClaude } from "../../hosts/claude/doctor.ts";
import { claudeHome } from "../../hosts/claude/info.ts";
import { codexHome } from "../../hosts/codex/info.ts";
import { diagnoseOmp } from "../../hosts/omp/doctor.ts";
import { DOCTOR_WORDS } from "../../messages/doctor.ts";
import type { Language } from "../../messages/language.ts";
import { settingsPath } from "../../store/paths.ts";
import { errorText } from "../../system/errors.ts";
import { plain } from "../terminal.ts";
import { diagnoseCodex } from "./codex.ts";
import { diagnoseMachine } from "./machine.ts";
import { diagnoseTasks } from "./tasks.ts";

const MARKS = { ok: "✓", note: "·", problem: "✗" };

/** Runs every check. None of them sends anything to a task. */
export async function diagnose(language: Language): Promise<Finding[]> {
  const words = DOCTOR_WORDS[language];
  const crashed = (error: unknown): Finding[] => [
    { level: "problem", text: words.crashed(errorText(error)), fix: words.report },
  ];
  const others = (
    await Promise.all([diagnoseClaude, diagnoseOmp].map((check) => check(language).catch(crashed)))
  ).flat();
  const usesAnother = others.some(({ level }) => level === "ok");
  const checks = [
    diagnoseMachine(language),
    diagnoseCodex(usesAnother, language),
    Promise.resolve(others),
    diagnoseTasks(language),
  ];
  return (await Promise.all(checks.map((check) => check.catch(crashed)))).flat();
}

/** Takes the user's name out of paths. */
function anonymous(line: string): string {
  const places = {
    "~": homedir(),
    $AUTO_CONTINUE_CONFIG: settingsPath(),
    $CODEX_HOME: codexHome(),
    $CLAUDE_CONFIG_DIR: claudeHome(),
  };
  return Object.entries(places).reduce(
    (text, [name, path]) => (path.length > 1 ? text.split(path).join(name) : text),
    line,
  );
}

/** The findings as text that is safe to paste into a bug report. */
export function reportLines(findings: Finding[], language: Language): string[] {
  const words = DOCTOR_WORDS[language];
  const lines = findings.flatMap((finding) => [
    `${MARKS[finding.level]} ${finding.text}`,
    ...(finding.level === "problem" ? [`  ${words.fix}: ${finding.fix}`] : []),
  ]);
  const problems = findings.filter(({ level }) => level === "problem").length;
  return [`auto-continue ${version} (${process.platform} ${process.arch})`, ...lines, words.summary(problems)].map(
    (line) => plain(anonymous(line)),
  );
}
