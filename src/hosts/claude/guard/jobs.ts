// The Node jobs of Claude Code's guard. Its module has no Node, so it starts these to hold a turn, wrap up or answer a
// command.

import * as v from "valibot";
import { type GuardReading, windowsToWrapUp } from "../../../core/guard.ts";
import { holdTurn } from "../../../guard/hold.ts";
import { isWindowMarked } from "../../../guard/hook-files.ts";
import { wrapUp } from "../../../guard/wrap-up.ts";
import { CLAUDE_GUARD_WORDS, CLAUDE_WORDS } from "../../../messages/claude.ts";
import { GUARD_WORDS } from "../../../messages/guard.ts";
import { describeGuardWait, type GuardWaitFacts } from "../../../messages/waits.ts";
import { systemClock } from "../../../runtime/clock.ts";
import { isGuardDisabled } from "../../../runtime/guard-block.ts";
import { post } from "../../../store/inbox.ts";
import { settingsPath, taskDir } from "../../../store/paths.ts";
import { readStoredQuota } from "../../../store/quota.ts";
import { currentLanguage, describeSettingsPause, loadSettings } from "../../../store/settings.ts";
import { isAlive } from "../../../system/app.ts";
import { CommonInputSchema, jobRunner, meterPlace, printAnswer, tellModule } from "../hooks/job-kit.ts";
import { CLAUDE, GUARDED_CLAUDE } from "../info.ts";
import { noteStart, watchRemoval } from "../installation.ts";
import { type GuardHello, GuardHelloSchema, type GuardMessage, readingFor, SpenderSchema } from "./protocol.ts";

/** With one of these set, Claude Code does not use the subscription. Only whether it is set is looked at. */
const KEY_VARIABLES = [
  "ANTHROPIC_API_KEY",
  "ANTHROPIC_AUTH_TOKEN",
  "CLAUDE_CODE_USE_BEDROCK",
  "CLAUDE_CODE_USE_VERTEX",
  "CLAUDE_CODE_USE_FOUNDRY",
];

/** What a job gets on stdin. */
const InputSchema = v.object({
  ...CommonInputSchema.entries,
  cwd: v.optional(v.string(), ""),
  hasKeyHelper: v.optional(v.boolean(), false),
  turnId: v.optional(v.string(), ""),
  ours: v.optional(v.boolean(), false),
  spender: v.optional(SpenderSchema),
});

type Input = v.InferOutput<typeof InputSchema>;

const tell = tellModule<GuardHello | GuardMessage>;

const latestReading = ({ spender }: Input): GuardReading | null =>
  spender ? readingFor(spender, readStoredQuota(CLAUDE)) : null;

function hello({ hasKeyHelper }: Input): void {
  noteStart("module");
  if (isGuardDisabled()) return;
  const { settings } = loadSettings();
  const language = currentLanguage();
  tell({
    place: meterPlace(),
    onKey: hasKeyHelper || KEY_VARIABLES.some((name) => process.env[name]),
    settingsPath: settingsPath(),
    settings: v.parse(GuardHelloSchema.entries.settings, settings),
    commandDescription: CLAUDE_GUARD_WORDS[language].commandDescription,
    answered: CLAUDE_WORDS[language].answered,
  });
}

function showHold(facts: GuardWaitFacts): void {
  const language = currentLanguage();
  const { short, detail } = describeGuardWait(facts, Date.now(), language);
  const { toResume, toBypass } = CLAUDE_GUARD_WORDS[language];
  const howTo = facts.paused ? (describeSettingsPause(language) ?? toResume) : toBypass;
  tell({ type: "status", text: [short, detail, howTo].join(" · ") });
}

/**
 * Holds a turn while the guard blocks. The `done` message has the text to show if the user cancelled it, and null
 * otherwise.
 */
async function hold(input: Input): Promise<void> {
  const [hostPid, isRemoved] = [process.ppid, watchRemoval()];
  const turn = {
    taskId: input.session_id,
    turnId: input.turnId,
    cwd: input.cwd,
    hook: "turn.step",
    latestReading: () => latestReading(input),
    isOurs: () => input.ours,
    isAbandoned: () => !isAlive(hostPid) || isRemoved(),
    show: showHold,
  };
  const cancelled = (await holdTurn(GUARDED_CLAUDE, turn, systemClock)) === "cancelled";
  // Tell the watcher that the turn is over. The module's abort leaves no record, so a queued message that starts next
  // would be taken for part of it.
  if (cancelled) post(taskDir(CLAUDE, input.session_id), { type: "interrupted" });
  tell({ type: "done", text: cancelled ? GUARD_WORDS[currentLanguage()].cancelledPrompt : null });
}

/** Sends the wrap-up text in the `done` message: empty if the task has had it already, and null if it is not due yet. */
function wrapUpJob(input: Input): void {
  const [reading, nowMs, taskId] = [latestReading(input), Date.now(), input.session_id];
  const text = wrapUp(GUARDED_CLAUDE, taskId, reading, nowMs);
  const windows = windowsToWrapUp(reading, loadSettings().settings, nowMs);
  const wasTold = windows.every((near) => isWindowMarked(GUARDED_CLAUDE, near, taskId));
  tell({ type: "done", text: text ?? (wasTold ? "" : null) });
}

const JOBS: Record<string, (input: Input) => unknown> = {
  started: () => noteStart("session"),
  hello,
  hold,
  "wrap-up": wrapUpJob,
  command: printAnswer,
};

/** Checks a job's input, and runs the job. */
export const runJob = jobRunner(InputSchema, (job, input) => JOBS[job]?.(input));
