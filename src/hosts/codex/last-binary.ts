import { readGuardState } from "../../guard/observer.ts";
import { taskDir } from "../../store/paths.ts";
import { readTaskRecord, tasksByAge } from "../../store/tasks.ts";
import { GUARDED_CODEX } from "./guard/paths.ts";
import { CODEX } from "./info.ts";
import { codexMemoryOf } from "./memory.ts";

const TASKS_ASKED = 10;

/** The binary of the Codex that last ran a task. A terminal's PATH may have no other way to it. */
export const lastCodexBinary = (): string | null =>
  tasksByAge(CODEX)
    .slice(0, TASKS_ASKED)
    .map(({ id }) => codexMemoryOf(readTaskRecord(taskDir(CODEX, id)))?.host.binary)
    .find(Boolean) ?? readGuardState(GUARDED_CODEX).codexBinary;
