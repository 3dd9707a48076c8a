// Reads a `claude -p` command line.
import {
  findAmbiguousOption,
  findOption,
  type Grammar,
  isBudgetSpent,
  isUuid,
  type JobTerms,
  newOption,
  type Option,
  type RunPlan,
  type RunPlanner,
  RunRefusal,
  refusePipes,
  splitCommandLine,
} from "../../../core/headless.ts";

const list = (names: string): string[] => names.split(/\s+/);

/** The options in `claude --help`, and those that it leaves out but scripts use. */
export const GRAMMAR: Grammar = {
  names: {
    none: list(`allow-account-switch allow-dangerously-skip-permissions ax-screen-reader background bare bg brief chrome
      continue dangerously-skip-permissions desktop disable-slash-commands exclude-dynamic-system-prompt-sections
      fork-session forward-subagent-text help ide include-hook-events include-partial-messages init maintenance
      mcp-debug no-chrome no-session-persistence print replay-user-messages restricted safe-mode strict-mcp-config tmux
      verbose version await-initialize`),
    one: list(`agent agents append-system-prompt append-system-prompt-file autocompact debug-file effort environment
      fallback-model input-format json-schema max-budget-usd max-thinking-tokens max-turns model name output-format
      permission-mode permission-prompt-tool permission-prompts plugin-dir plugin-url
      remote-control-session-name-prefix resume-session-at sdk-url session-id setting-sources settings system-prompt
      system-prompt-file system-prompt-snapshot task-budget thinking thinking-display advisor initialize-fields
      resume-drops-turn tree-ready-file`),
    optional: list("cloud debug from-pr prompt-suggestions rc remote remote-control resume teleport worktree"),
    many: list(`add-dir allowed-tools allowedTools betas channels dangerously-load-development-channels disallowed-tools
      disallowedTools file mcp-config tools`),
  },
  letters: { c: "continue", d: "debug", h: "help", n: "name", p: "print", r: "resume", v: "version", w: "worktree" },
  subcommands: [],
};

export const ELSEWHERE = list("background bg cloud desktop environment rc remote remote-control sdk-url teleport tmux");
const CHOOSE_SESSION = list("continue resume from-pr");
/**
 * The options that are left out of a resume, because they choose or set up the session, or describe the first attempt's
 * stdin. A resumed session finds its own worktree.
 */
export const FIRST_ATTEMPT_ONLY = [
  ...CHOOSE_SESSION,
  ...list("session-id fork-session resume-session-at resume-drops-turn worktree file init maintenance"),
  ...list("input-format replay-user-messages await-initialize initialize-fields tree-ready-file"),
];
/** The options whose values are names, numbers or paths, and so can be stored. */
const HARMLESS_OPTIONS =
  list(`add-dir advisor agent append-system-prompt-file autocompact betas channels debug-file effort
  fallback-model input-format max-budget-usd max-thinking-tokens max-turns model output-format permission-mode
  permission-prompt-tool permission-prompts plugin-dir session-id setting-sources system-prompt-file task-budget thinking
  thinking-display`);
const FILE_OR_JSON_OPTIONS = list("agents json-schema mcp-config settings");
const JSON_FILE = /^(?!.*:\/\/)[^{]*\.json$/;
const TOOL_OPTIONS = list("allowed-tools allowedTools disallowed-tools disallowedTools tools");
/** A tool, alone or with a path or up to three plain words: `Read(./src/**)`, `Bash(npm run test:*)`. A longer command may hold a key. */
const PLAIN_TOOL_RULE = /[\w*-]+(\(([a-z]+( [a-z]+){0,2}[ :]?\*?|[\w.~/-]*[/*][\w./*-]*)\))?/g;

/** Whether an option's values are certain to hold no prompt and no key. */
export function isHarmless({ name, values }: Option): boolean {
  if (FILE_OR_JSON_OPTIONS.includes(name)) return values.every((value) => JSON_FILE.test(value));
  if (TOOL_OPTIONS.includes(name)) return values.every((value) => /^[ ,]*$/.test(value.replace(PLAIN_TOOL_RULE, "")));
  return HARMLESS_OPTIONS.includes(name);
}

/** The user's options under a job's terms. Claude Code adds up the lists of tools, and the other terms replace an option. */
function withTerms(options: Option[], terms: JobTerms): Option[] {
  const { budgetUsd, model, effort, allowedTools = [], disallowedTools = [] } = terms;
  const budget = budgetUsd === undefined || isBudgetSpent(terms) ? undefined : String(budgetUsd);
  const replacing = Object.entries({ "max-budget-usd": budget, model, effort }).flatMap(([name, value]) =>
    value ? newOption(name, [value]) : [],
  );
  const adding = [newOption("allowedTools", allowedTools), newOption("disallowedTools", disallowedTools)];
  return [
    ...options.filter(({ name }) => !findOption(replacing, name)),
    ...replacing,
    ...adding.filter(({ values }) => values.length > 0),
  ];
}

/** Plans a run of `claude`. `newId` makes the id of a session that does not exist yet. */
function planClaudeRun(args: string[], newId: () => string): RunPlan {
  const { options, operands } = splitCommandLine(args, GRAMMAR);
  const given = (name: string): string | undefined => findOption(options, name)?.values[0];
  if (!findOption(options, "print")) throw new RunRefusal("interactive", "claude -p");
  const elsewhere = findOption(options, ...ELSEWHERE);
  if (elsewhere) throw new RunRefusal("elsewhere", elsewhere.flag);
  if (findOption(options, "no-session-persistence")) throw new RunRefusal("not-saved", "--no-session-persistence");
  const doubtful = operands.length === 0 && findAmbiguousOption(options);
  if (doubtful) throw new RunRefusal("unknown-option", doubtful.flag);
  refusePipes(options);

  const isNew = !findOption(options, ...CHOOSE_SESSION) || findOption(options, "fork-session");
  const ourId = isNew && !findOption(options, "session-id") ? newId() : undefined;
  const kept = options.filter(({ name }) => !FIRST_ATTEMPT_ONLY.includes(name));
  const budget = given("max-budget-usd");
  const streamsInput = given("input-format") === "stream-json" ? ["input-format"] : [];
  return {
    withoutPrompt: options,
    hasPrompt: operands.length > 0,
    tiedBy: findOption(options, ...CHOOSE_SESSION, "session-id", ...streamsInput)?.flag,
    terms: { budgetUsd: Number(budget) > 0 ? Number(budget) : undefined },
    args: ourId ? ["--session-id", ourId, ...args] : args,
    streams: given("output-format") === "stream-json",
    taskId: [ourId, given("session-id"), given("resume")].find(isUuid),
    resume: (taskId, terms = {}, prompt) => [
      ...withTerms(kept, terms),
      "--resume",
      taskId,
      ...(prompt ? [prompt] : []),
    ],
    isHarmless,
  };
}

// `newUuid` uses `Math.random`, because loading node:crypto would delay the agent's start. The id only has to differ from
// the user's other sessions.
const newUuid = (): string =>
  "xxxxxxxx-xxxx-4xxx-axxx-xxxxxxxxxxxx".replace(/x/g, () => Math.floor(Math.random() * 16).toString(16));

export const CLAUDE_PLANNER: RunPlanner = {
  agent: "claude",
  program: /^claude(-(x86_64|aarch64)-[\w-]+)?$/,
  plan: (args) => planClaudeRun(args, newUuid),
};
