// The Claude Code guard's `main.cjs`.

import { runScript } from "../hosts/claude/hooks/script.ts";
import { GUARDED_CLAUDE } from "../hosts/claude/info.ts";

void runScript(GUARDED_CLAUDE);
