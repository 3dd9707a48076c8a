// Reads a `codex exec` command line.
import {
  findAmbiguousOption,
  findOption,
  type Grammar,
  isUuid,
  type Option,
  type RunPlan,
  type RunPlanner,
  RunRefusal,
  refusePipes,
  splitCommandLine,
} from "../../core/headless.ts";

const list = (names: string): string[] => names.split(/\s+/);

/** The options of `codex` and of `codex exec`. */
export const GRAMMAR: Grammar = {
  names: {
    none: list(`all approve-for-me cloud dangerously-bypass-approvals-and-sandbox dangerously-bypass-hook-trust ephemeral
      experimental-json full-auto help ignore-rules ignore-user-config json last no-alt-screen no-daemon not-so-yolo oss
      search skip-git-repo-check strict-config trust version worktree yolo`),
    one: list(`add-dir ask-for-approval cd color config cyber-access-program disable enable env local-provider model
      output-last-message output-schema profile remote remote-auth-token-env sandbox thread-source`),
    many: ["image"],
  },
  letters: {
    a: "ask-for-approval",
    C: "cd",
    c: "config",
    h: "help",
    i: "image",
    m: "model",
    o: "output-last-message",
    p: "profile",
    s: "sandbox",
    V: "version",
  },
  subcommands: ["exec", "e", "resume", "fork", "review"],
};

/** After `resume` or `fork`, `--image` takes one file. */
const SUBCOMMAND_GRAMMAR: Grammar = {
  ...GRAMMAR,
  names: { none: GRAMMAR.names.none ?? [], one: [...(GRAMMAR.names.one ?? []), "image"] },
};

/** These choose the task or add to its first prompt, so their work is done. */
const FIRST_ATTEMPT_ONLY = ["image", "last", "all", "worktree"];
/** These take names and paths. */
const HARMLESS_OPTIONS = list(`add-dir ask-for-approval cd color disable enable image local-provider model
  output-last-message output-schema profile sandbox thread-source`);
/** These settings take one name, number or switch. */
const HARMLESS_KEYS = list(`approval_policy approvals_reviewer features\\.\\w+ hide_agent_reasoning model
  model_auto_compact_token_limit model_context_window model_max_output_tokens model_provider model_reasoning_effort
  model_reasoning_summary model_verbosity personality sandbox_mode sandbox_workspace_write\\.network_access service_tier
  web_search`);
const HARMLESS_CONFIG = new RegExp(`^(${HARMLESS_KEYS.join("|")}) *= *["']?[\\w./:-]*["']?$`);

/** `{"type":"thread.started","thread_id":"…"}` */
const ID_IN_EVENTS = /"thread_id":"([\w-]+)"/;
/** `session id: …` in the heading, where a colour code can follow the colon. */
const ID_IN_HEADING = /session id:\S* ([\w-]+)\r?\n/;

/** The parts of `codex [global] exec [own] resume|fork [inner] [task] [prompt]`. */
interface Exec {
  execIndex: number;
  global: Option[];
  own: Option[];
  inner: Option[];
  /** The prompt of a `resume` or `fork`. It is `-` for stdin. */
  innerPrompt: string | undefined;
  /** `resume` or `fork`, and the task that it names. */
  subcommand: string[];
  hasPrompt: boolean;
}

function splitExec(args: string[]): Exec {
  const { options, operands } = splitCommandLine(args, GRAMMAR);
  const [exec, ...rest] = operands;
  const subcommand = rest.find(({ text, literal }) => !literal && ["resume", "fork", "review"].includes(text));
  if (exec?.text === "review" || subcommand?.text === "review") throw new RunRefusal("review");
  if (exec?.text !== "exec" && exec?.text !== "e") throw new RunRefusal("interactive", "codex exec");

  const end = subcommand?.index ?? args.length;
  const global = options.filter(({ index }) => index < exec.index);
  const own = options.filter(({ index }) => index > exec.index && index < end);
  const inner = splitCommandLine(args.slice(end + 1), SUBCOMMAND_GRAMMAR);
  const last = findOption(inner.options, "last");
  const innerPrompt = (inner.operands[1] ?? (last && inner.operands[0]))?.text;
  // Once the prompt is accounted for, a word after an unknown option can only be its value.
  const doubtful = subcommand
    ? !innerPrompt && findAmbiguousOption(inner.options)
    : !rest[0] && findAmbiguousOption(own);
  if (doubtful) throw new RunRefusal("unknown-option", doubtful.flag);
  const byDefault = subcommand?.text === "resume" ? "-" : undefined;
  const task = last ? undefined : inner.operands[0];
  return {
    execIndex: exec.index,
    global,
    own,
    inner: inner.options,
    innerPrompt: innerPrompt ?? byDefault,
    subcommand: [subcommand, task].flatMap((word) => word?.text ?? []),
    hasPrompt: ((subcommand ? innerPrompt : rest[0]?.text) ?? "-") !== "-",
  };
}

/** Plans a run of `codex`. With `colour`, its progress is coloured as on a terminal although it passes through us. */
export function planCodexRun(args: string[], colour: boolean): RunPlan {
  const { execIndex, global, own, inner, innerPrompt, subcommand, hasPrompt } = splitExec(args);
  const all = [...global, ...own, ...inner];
  const elsewhere = findOption(all, "cloud", "remote");
  if (elsewhere) throw new RunRefusal("elsewhere", elsewhere.flag);
  if (findOption(all, "ephemeral")) throw new RunRefusal("not-saved", "--ephemeral");
  refusePipes(all);

  const json = findOption(all, "json", "experimental-json") !== undefined;
  const coloured = colour && !json && !findOption(all, "color") ? ["--color", "always"] : [];
  // A resumed task goes back to its worktree by itself, and `--cd` would take it out of there.
  const dropped = findOption(all, "worktree") ? [...FIRST_ATTEMPT_ONLY, "cd"] : FIRST_ATTEMPT_ONLY;
  const kept = (options: Option[]): Option[] => options.filter(({ name }) => !dropped.includes(name));
  const images = all.flatMap(({ name, values }) => (name === "image" ? values : []));
  return {
    args: args.toSpliced(execIndex + 1, 0, ...coloured),
    withoutPrompt: [...global, "exec", ...own, ...subcommand, ...inner],
    hasPrompt,
    tiedBy: subcommand[0],
    folder: findOption(all, "cd")?.values[0],
    terms: {},
    taskId: subcommand[0] === "resume" ? subcommand.find(isUuid) : undefined,
    // Codex could not open `/dev/stdout` if that were a pipe of Node's, which is a socket.
    streams: json || findOption(all, "output-last-message")?.values[0] === "/dev/stdout",
    printsId: json ? { stream: "stdout", pattern: ID_IN_EVENTS } : { stream: "stderr", pattern: ID_IN_HEADING },
    // Each option stays on its side of `resume`, which refuses `--sandbox`, `--cd`, `--profile` and others after it.
    resume: (taskId, _, prompt) => [
      ...kept(global),
      "exec",
      ...(prompt ? [] : coloured),
      ...kept(own),
      "resume",
      taskId,
      prompt ?? "-",
      ...kept(inner),
    ],
    // Codex 0.150 compacts a long task before it records the prompt, and drops the prompt if that request fails.
    repeat: innerPrompt ? { prompt: innerPrompt, args: images.map((path) => `--image=${path}`) } : undefined,
    isHarmless: ({ name, values }) =>
      name === "config" ? HARMLESS_CONFIG.test(values[0] ?? "") : HARMLESS_OPTIONS.includes(name),
  };
}

/** Codex's release archives name the program after its platform. */
export const CODEX_PLANNER: RunPlanner = {
  agent: "codex",
  program: /^codex(-(x86_64|aarch64)-[\w-]+)?$/,
  plan: planCodexRun,
};
