// The Claude Code guard's `main.cjs`.
import { GUARDED_CLAUDE } from "../hosts/claude/guard/paths.ts";
import { runScript } from "../hosts/claude/hooks/script.ts";

void runScript(GUARDED_CLAUDE);
