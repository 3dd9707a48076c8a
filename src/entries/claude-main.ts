// The Claude Code plugin's `main.cjs`.
import { hasNothingToDo } from "../hosts/claude/hooks/idle.ts";
import { runScript } from "../hosts/claude/hooks/script.ts";
import { CLAUDE } from "../hosts/claude/info.ts";

void runScript(CLAUDE, hasNothingToDo);
