// The Codex plugin's `watcher.cjs <task id>`.
import { watchTask } from "../hosts/codex/watcher.ts";

void watchTask(process.argv[2] ?? "");
