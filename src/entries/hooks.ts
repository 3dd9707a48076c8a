// The one script that each plugin's hooks run. A bundle calls one of these functions, and holds only the code that it
// needs (`start` in .ci/bundle-targets.mjs).
import { hasNothingToDo } from "../hosts/claude/hooks/idle.ts";
import { runScript } from "../hosts/claude/hooks/script.ts";
import { CLAUDE, GUARDED_CLAUDE } from "../hosts/claude/info.ts";
import { handleGuardHook } from "../hosts/codex/guard/hook.ts";
import { handleHook } from "../hosts/codex/hooks/handle.ts";
import { runHook } from "../hosts/codex/hooks/run.ts";
import { CODEX, guardDir } from "../hosts/codex/info.ts";
import { siblingPath } from "../system/app.ts";

/** The Codex plugin's `hook.cjs`. */
export const codexHook = (): void => void runHook(() => CODEX.dataDir(), handleHook);

/** The Codex guard's `hook.cjs`. */
export const codexGuardHook = (): void => void runHook(guardDir, handleGuardHook);

/** The Claude Code plugin's `main.cjs`. */
export const claudeMain = (): void => void runScript(CLAUDE, hasNothingToDo);

/** The Claude Code guard's `main.cjs`. */
export const claudeGuardMain = (): void =>
  void runScript(GUARDED_CLAUDE, undefined, () => require(siblingPath("jobs.cjs")));
