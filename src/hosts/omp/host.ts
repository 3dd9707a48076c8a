import { wasMidTurn } from "../../core/policy/reconcile.ts";
import { inFolder } from "../../core/terminal-text.ts";
import type { Host } from "../../runtime/host.ts";
import { sessionIdOf } from "./conversation.ts";
import { diagnoseOmp } from "./doctor.ts";
import { OMP } from "./info.ts";
import { readTitles } from "./title.ts";

/** omp (oh-my-pi). */
export const OMP_HOST: Host = {
  ...OMP,
  titles: readTitles,
  openCommand: ({ id, cwd }) => inFolder(cwd, `omp --resume ${sessionIdOf(id)}`, process.platform === "win32"),
  // The extension watches any stored task that has a wait, a failure or a turn, so one with no watcher is open in no omp.
  presence: async ({ policy }) => (wasMidTurn(policy) ? "cut-off" : "app-closed"),
  diagnose: (_, language) => diagnoseOmp(language),
};
