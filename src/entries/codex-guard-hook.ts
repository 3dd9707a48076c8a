// The Codex guard's one hook script.
import { handleGuardHook } from "../hosts/codex/guard/hook.ts";
import { runHook } from "../hosts/codex/hooks/run.ts";
import { guardDir } from "../hosts/codex/info.ts";

void runHook(guardDir, handleGuardHook);
