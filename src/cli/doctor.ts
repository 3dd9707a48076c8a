// `doctor`, for the terminal and the chat: runs every check, and words the findings as a report.
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { version } from "../../package.json";
import type { Finding } from "../core/finding.ts";
import { plain } from "../core/terminal-text.ts";
import { isOlder } from "../core/version.ts";
import { HOSTS } from "../hosts/registry.ts";
import { DOCTOR_WORDS } from "../messages/doctor.ts";
import { type Language, sentences } from "../messages/language.ts";
import { writeAtomically } from "../store/files.ts";
import { liveOwner } from "../store/owner.ts";
import { settingsPath } from "../store/paths.ts";
import { errorText } from "../system/errors.ts";
import { checkPresence, currentTasks, readTask, storedTasks } from "../views/stored-tasks.ts";
import {
  diagnoseMachine,
  diagnoseStarts,
  diagnoseSystem,
  diagnoseTasks,
  diagnoseTerminals,
  suggestOvernight,
} from "./doctor-checks.ts";

const MARKS = { ok: "✓", note: "·", problem: "✗" };

const isOk = ({ level }: Finding): boolean => level === "ok";

/** Adds a problem after a finding about a plugin that is older than this command. */
function withVersionCheck(finding: Finding, language: Language): Finding[] {
  const { name = "", version: installed = "" } = finding.plugin ?? {};
  if (!/^\d/.test(installed) || !isOlder(installed, version)) return [finding];
  const { outdated, upgrade } = DOCTOR_WORDS[language];
  return [
    finding,
    { level: "problem", text: outdated(name, installed, version), fix: upgrade, overnight: "unprotected" },
  ];
}

/** Runs every check. None of them sends anything to a task. `quick` leaves out old tasks, and names no task as watched, so that no route is tried. */
export async function diagnose(language: Language, quick = false): Promise<Finding[]> {
  const words = DOCTOR_WORDS[language];
  const crashed = (error: unknown): Finding[] => [
    { level: "problem", text: words.crashed(errorText(error)), fix: words.report },
  ];
  const tasks = quick ? currentTasks(HOSTS) : storedTasks(HOSTS);
  const checkAgents = async (): Promise<Finding[]> => {
    const byAgent = await Promise.all(
      HOSTS.map((host) => {
        const own = tasks.filter((task) => task.host === host);
        const named = own.map(({ record, shortId, dir }) => ({
          record,
          shortId,
          watched: !quick && liveOwner(dir) !== null,
        }));
        return host.diagnose?.(named, language).catch(crashed) ?? [];
      }),
    );
    return byAgent.flatMap((own) => {
      const usesAnother = byAgent.some((other) => other !== own && other.some(isOk));
      return own.map((each): Finding => (usesAnother && each.unlessAnotherAgent ? { ...each, level: "note" } : each));
    });
  };
  const checks = [
    diagnoseMachine(language),
    diagnoseSystem(language),
    checkAgents(),
    diagnoseStarts(language),
    checkPresence(tasks).then((located) => diagnoseTasks(located, language)),
    suggestOvernight(language),
  ];
  return (await Promise.all(checks.map((check) => check.catch(crashed))))
    .flat()
    .flatMap((each) => withVersionCheck(each, language));
}

/**
 * Replaces the home folders and the settings path with placeholders, so that a report does not give the user's name.
 */
function anonymize(line: string): string {
  const places: Record<string, string> = {
    "~": homedir(),
    $AUTO_CONTINUE_CONFIG: settingsPath(),
    ...Object.fromEntries(HOSTS.flatMap(({ home }) => (home ? [[`$${home.variable}`, home.path()]] : []))),
  };
  return Object.entries(places).reduce(
    (text, [name, path]) => (path.length > 1 ? text.split(path).join(name) : text),
    line,
  );
}

const safeLine = (line: string): string => plain(anonymize(line));
const problemsIn = (findings: Finding[]): Finding[] => findings.filter(({ level }) => level === "problem");
const linesOf = (finding: Finding, language: Language): string[] => [
  `${MARKS[finding.level]} ${finding.text}`,
  ...(finding.level === "problem" ? [`  ${DOCTOR_WORDS[language].fix}: ${finding.fix}`] : []),
];

/** The findings as text that is safe to paste into a bug report. */
export function reportLines(findings: Finding[], language: Language): string[] {
  return [
    `auto-continue ${version} (${process.platform} ${process.arch})`,
    ...findings.flatMap((finding) => linesOf(finding, language)),
    DOCTOR_WORDS[language].summary(problemsIn(findings).length),
  ].map(safeLine);
}

/**
 * The answer to `doctor` in a task's chat. On Desktop the answer is a notification, which shows a few lines and cannot
 * be copied. So there the report is saved to a file, and the answer is a summary with the first problem or this task's
 * route.
 */
export async function doctorInChat(agent: string, taskId: string, language: Language): Promise<string> {
  const words = DOCTOR_WORDS[language];
  const findings = await diagnose(language);
  const report = reportLines(findings, language).join("\n");
  const host = HOSTS.find(({ id }) => id === agent);
  if (!host?.answersByNotification?.(readTask(HOSTS, agent, taskId)?.record)) return report;
  const path = join(dirname(settingsPath()), "doctor.txt");
  try {
    writeAtomically(path, `${report}\n`);
  } catch {
    return report;
  }
  const problems = problemsIn(findings);
  const highlight = problems[0] ?? findings.find(({ routeOf }) => routeOf === taskId);
  const lines = [
    words.summary(problems.length),
    ...(highlight ? linesOf(highlight, language) : []),
    words.savedIn(path),
  ];
  return lines.map(safeLine).join("\n");
}

/** What is wrong with the night, as lines with their cures, and whether that leaves tasks unprotected. */
export async function checkNight(language: Language): Promise<{ lines: string[]; unprotected: boolean }> {
  const [all, terminals] = await Promise.all([diagnose(language, true), diagnoseTerminals(language)]);
  const wrong = all.filter((each) => each.overnight || (each.level === "problem" && !each.unlessAnotherAgent));
  const lines = [...wrong, ...terminals].map((finding) =>
    safeLine(sentences(language, `✗ ${finding.text}`, "fix" in finding && finding.fix)),
  );
  return { lines, unprotected: wrong.some(({ overnight }) => overnight === "unprotected") };
}
