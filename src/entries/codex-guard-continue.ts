// The detached process that continues a turn which the guard has ended: `node continue.cjs <task> <turn> <transcript>`.
import { continueBlockedTurn } from "../hosts/codex/guard/blocked-turn.ts";
import { guardDir } from "../hosts/codex/guard/paths.ts";
import { appendEvent } from "../store/event-log.ts";
import { errorText } from "../system/errors.ts";

const [, , taskId = "", turnId = "", transcriptPath = ""] = process.argv;
continueBlockedTurn(taskId, turnId, transcriptPath).catch((error: unknown) =>
  appendEvent(guardDir(), { event: "error", job: "continue", taskId, detail: errorText(error) }),
);
