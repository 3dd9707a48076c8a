import type { Finding } from "../../core/finding.ts";
import { guardDir } from "../../guard/paths.ts";
import { CODEX } from "../../hosts/codex/info.ts";
import { supervisorDir } from "../../hosts/codex/task-files.ts";
import { DOCTOR_WORDS } from "../../messages/doctor.ts";
import type { Language } from "../../messages/language.ts";
import { statOf } from "../../store/files.ts";
import { ownerPath } from "../../store/owner.ts";
import { taskDir } from "../../store/paths.ts";
import { failedStart } from "../../store/spawn-owner.ts";
import { storedTaskIds } from "../../store/tasks.ts";

/** Why the latest start among these folders failed. One that has succeeded since shows that the cause is gone. */
function lastFailure(dirs: string[]): string[] {
  const succeededAtMs = Math.max(0, ...dirs.map((dir) => statOf(ownerPath(dir))?.mtimeMs ?? 0));
  const [latest] = dirs.flatMap((dir) => failedStart(dir) ?? []).sort((a, b) => b.atMs - a.atMs);
  return latest && latest.atMs > succeededAtMs ? [latest.cause] : [];
}

/** Finds a watcher, the supervisor or the guard's observer that was started and never ran. */
export async function diagnoseStarts(language: Language): Promise<Finding[]> {
  const words = DOCTOR_WORDS[language];
  const taskDirs = storedTaskIds(CODEX).map((id) => taskDir(CODEX, id));
  const causes = new Set([taskDirs, [supervisorDir()], [guardDir()]].flatMap(lastFailure));
  return [...causes].map((cause) => ({ level: "problem", text: words.startFailed(cause), fix: words.startAgain }));
}
