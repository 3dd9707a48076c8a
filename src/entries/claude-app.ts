// The Claude Code plugin's `app.cjs`.
import type { RunJob } from "../hosts/claude/hooks/script.ts";
import { runNamedJob } from "./app.ts";

export { answerInChat } from "./app.ts";

/** Runs a job of `main.cjs`. */
export const runJob: RunJob = async (...args) => (await import("../hosts/claude/hooks/jobs.ts")).runJob(...args);

runNamedJob();
