import type { Finding } from "../../core/finding.ts";
import { deliver } from "../../hosts/codex/delivery/deliver.ts";
import { pipeTextBan } from "../../hosts/codex/delivery/pipe.ts";
import type { Destination } from "../../hosts/codex/delivery/route.ts";
import { withPipe } from "../../hosts/codex/desktop/pipe.ts";
import { listTools } from "../../hosts/codex/desktop/tools.ts";
import { destinationOf } from "../../hosts/codex/destination.ts";
import { codexStateOf } from "../../hosts/codex/task-state.ts";
import { DOCTOR_WORDS } from "../../messages/doctor.ts";
import type { Language } from "../../messages/language.ts";
import { loadSettings } from "../../store/settings.ts";
import { errorText } from "../../system/errors.ts";
import { storedTasks } from "../stored-tasks.ts";
import { viewOf } from "../task-view.ts";

/** A finding that, if it is about a task's route, names the task. */
export type TaskFinding = Finding & { routeOf?: string };

/** Walks the real routes up to the last moment before a send, and calls it off there. */
async function checkRoute(name: string, destination: Destination, language: Language): Promise<Finding> {
  const words = DOCTOR_WORDS[language];
  const request = {
    ...destination,
    failedTurnId: "doctor",
    message: "",
    needsMessage: false,
    commit: async () => false,
  };
  let detail = "";
  const outcome = await deliver(request, (each) => {
    if (each.type === "unavailable") detail = each.detail;
  });
  if (outcome) return { level: "ok", text: words.route(name, words.routes[outcome.route]) };
  return { level: "problem", text: words.noRoute(name, detail), fix: words.installCodex };
}

async function checkPipe(path: string, destination: Destination, language: Language): Promise<Finding> {
  const words = DOCTOR_WORDS[language];
  try {
    await withPipe(path, listTools);
  } catch (error) {
    return { level: "note", text: words.pipeFails(errorText(error)) };
  }
  const ban = pipeTextBan(destination);
  return { level: "ok", text: ban ? `${words.pipeWorks} ${words.pipeTextOff(ban)}` : words.pipeWorks };
}

/** Checks the watchers, Desktop's pipe, and the route that each watched Codex task would take. */
export async function diagnoseTasks(language: Language): Promise<TaskFinding[]> {
  const words = DOCTOR_WORDS[language];
  const tasks = storedTasks().map((task) => ({ ...task, view: viewOf(task, Date.now(), language) }));
  const findings: TaskFinding[] = [
    { level: "ok", text: words.watchers(tasks.filter(({ view }) => view.watched).length) },
  ];
  const pipes = new Set<string>();
  for (const { record, view } of tasks) {
    if (view.words && view.note)
      findings.push({ level: "problem", text: words.unwatched(view.shortId), fix: view.note });
    const hostState = view.watched && record.agent === "codex" ? codexStateOf(record) : null;
    if (!hostState) continue;
    const destination = destinationOf(record, hostState, loadSettings().settings);
    const { pipePath } = hostState.host;
    if (pipePath && !pipes.has(pipePath)) {
      pipes.add(pipePath);
      findings.push(await checkPipe(pipePath, destination, language));
    }
    findings.push({ ...(await checkRoute(view.shortId, destination, language)), routeOf: record.id });
  }
  return findings;
}
