import type { RegisteredHost } from "../runtime/host.ts";
import { diagnoseClaude } from "./claude/doctor.ts";
import { CLAUDE } from "./claude/info.ts";
import { REGISTERED_CODEX } from "./codex/registered.ts";
import { diagnoseOmp } from "./omp/doctor.ts";
import { OMP } from "./omp/info.ts";

/** Every host whose tasks we continue. Hooks must not import this: it would cost them their time budget. */
export const HOSTS: RegisteredHost[] = [
  REGISTERED_CODEX,
  { ...CLAUDE, diagnose: diagnoseClaude },
  { ...OMP, diagnose: diagnoseOmp },
];
