import type { HostInfo } from "../store/paths.ts";
import { CLAUDE } from "./claude/info.ts";
import { CODEX } from "./codex/info.ts";
import { OMP } from "./omp/info.ts";

/** Every host whose tasks we continue. Hooks must not import this: it would cost them their time budget. */
export const HOSTS: HostInfo[] = [CODEX, CLAUDE, OMP];
