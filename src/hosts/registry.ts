import type { RegisteredHost } from "../runtime/host.ts";
import { runsOf } from "../store/runs.ts";
import type { TaskRecord } from "../store/task-record.ts";
import { diagnoseClaude } from "./claude/doctor.ts";
import { CLAUDE } from "./claude/info.ts";
import { readTitles as claudeTitles } from "./claude/title.ts";
import { CODEX } from "./codex/info.ts";
import { REGISTERED_CODEX } from "./codex/registered.ts";
import { readTitles as codexTitles } from "./codex/title.ts";
import { diagnoseOmp } from "./omp/doctor.ts";
import { OMP } from "./omp/info.ts";
import { readTitles as ompTitles } from "./omp/title.ts";

/** A host, and how its tasks' titles are read. */
export interface ListedHost extends RegisteredHost {
  /** The titles of these tasks, by id. They are users' text, for display only. */
  readTitles?(records: TaskRecord[]): Map<string, string>;
}

/** Every host whose tasks we continue. Hooks must not import this: it would cost them their time budget. */
export const HOSTS: ListedHost[] = [
  { ...REGISTERED_CODEX, readTitles: codexTitles },
  { ...CLAUDE, diagnose: diagnoseClaude, readTitles: claudeTitles },
  { ...OMP, diagnose: diagnoseOmp, readTitles: ompTitles },
  { ...runsOf(CODEX), readTitles: codexTitles },
  { ...runsOf(CLAUDE), readTitles: claudeTitles },
];
