import { appendEvent } from "../../../store/event-log.ts";
import { taskDir } from "../../../store/paths.ts";
import { detachNode, siblingPath } from "../../../system/app.ts";
import { errorText } from "../../../system/errors.ts";
import { CLAUDE } from "../info.ts";
import type { Input } from "./input.ts";

/** Runs another job of `main.cjs` in a process that outlives the hook. */
export function detachJob(job: string, input: Partial<Input> & Pick<Input, "session_id">): void {
  detachNode(siblingPath("main.cjs"), [job, JSON.stringify(input)], (error) =>
    appendEvent(taskDir(CLAUDE, input.session_id), { event: "error", detail: errorText(error) }),
  );
}
