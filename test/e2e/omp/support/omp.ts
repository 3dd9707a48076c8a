// Real omp in a sandbox, with our extension installed and made-up Codex accounts on the scripted provider.
import { execFile } from "node:child_process";
import { copyFileSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { DEFAULT_SETTINGS } from "../../../../src/core/settings/schema.ts";
import { listDir } from "../../../../src/store/files.ts";
import { liveOwner } from "../../../../src/store/owner.ts";
import { readTaskRecord } from "../../../../src/store/tasks.ts";
import { admitted } from "../../../support/admission.ts";
import { createSandbox, REPO, readJsonLines } from "../../../support/sandbox.ts";
import { openTerminal } from "../../../support/terminal.ts";
import { until } from "../../../support/wait.ts";
import { startAccounts } from "./accounts.ts";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

// With install scripts off, Bun's binary stays in the package for its platform.
const BUN = here(`../node_modules/@oven/bun-${process.platform}-${process.arch.replace("arm64", "aarch64")}/bin/bun`);
const OMP = here("../node_modules/.bin/omp");
const PLUGIN = join(REPO, "plugins", "omp-usage-limit-resume");
const BUNDLE = "omp-usage-limit-resume.js";
const PARSE_CACHE = "legacy-pi-extension-cache.db";

export const CONTINUATION = DEFAULT_SETTINGS["limit.message"];
export const PROMPT = "write the report";
export const LOADED = "usage-limit-resume is on";

/** These tests mostly wait for omp, which repeats a 429 for seconds, so they run side by side. */
export const SIDE_BY_SIDE = { concurrency: true };

/** omp takes over a second to parse our bundle, and keeps the result under the hash of its text. All tests share that. */
function shareParseCache({ home }) {
  const [shared, own] = [join(REPO, ".cache", "omp"), join(home, ".omp", "cache")];
  for (const dir of [shared, own]) mkdirSync(dir, { recursive: true });
  symlinkSync(join(shared, PARSE_CACHE), join(own, PARSE_CACHE));
}

/** Sets up a machine for one test. `config` goes into omp's own settings, and `env` into its environment. */
export async function setUp(t, { accounts = ["a"], install = ["copy"], config = {}, env = {} } = {}) {
  await admitted();
  const sandbox = createSandbox();
  const provider = await startAccounts(accounts);
  t.after(async () => {
    await sandbox.close(t);
    provider.close();
  });
  sandbox.configure({ limit: { marginSeconds: 1 } });
  symlinkSync(BUN, join(sandbox.bin, "bun"));
  symlinkSync(OMP, join(sandbox.bin, "omp"));
  const preload = join(sandbox.root, "loopback-fetch.js");
  copyFileSync(here("loopback-fetch.js"), preload);
  Object.assign(sandbox.env, {
    BUN_OPTIONS: `--preload=${preload}`,
    // In a process this short, Bun's optimising compiler takes a fifth of the processor time and gives none back.
    BUN_JSC_useDFGJIT: "0",
    // Page faults take another fifth in a virtual machine, unless Bun's allocator uses huge pages and keeps them.
    MIMALLOC_ALLOW_THP: "1",
    MIMALLOC_PURGE_DELAY: "-1",
    SCRIPTED_PROVIDER_URL: provider.url,
    PI_CODEX_WEBSOCKET: "0",
    AWS_EC2_METADATA_DISABLED: "true",
    ...env,
  });
  const run = async (program, ...args) => {
    const running = promisify(execFile)(program, args, { env: sandbox.env, cwd: sandbox.project });
    running.child.stdin.end();
    return (await running).stdout;
  };

  const agentDir = join(sandbox.home, ".omp", "agent");
  mkdirSync(join(agentDir, "extensions"), { recursive: true });
  shareParseCache(sandbox);
  // JSON is YAML.
  const writeYaml = (name, value) => writeFileSync(join(agentDir, name), JSON.stringify(value));
  writeYaml("models.yml", { providers: { "openai-codex": { baseUrl: `${provider.url}/backend-api` } } });
  writeYaml("config.yml", {
    // The welcome screen and the shimmer are animations, which only cost processor time.
    startup: { setupWizard: false, checkUpdate: false, quiet: true },
    display: { shimmer: "disabled", smoothStreaming: false },
    // omp sleeps through a wait of up to five minutes by itself, and our resets are seconds away.
    retry: { maxDelayMs: 2000 },
    ...config,
  });
  await run("bun", here("sign-in.js"), join(agentDir, "agent.db"), ...accounts);
  const copyExtension = () => copyFileSync(join(PLUGIN, "dist", BUNDLE), join(agentDir, "extensions", BUNDLE));
  if (install.includes("copy")) copyExtension();
  if (install.includes("link")) await run("omp", "plugin", "link", PLUGIN);

  const tasks = join(sandbox.home, ".omp", "usage-limit-resume", "tasks");
  const machine = {
    sandbox,
    provider,
    run,
    copyExtension,
    /** Starts omp's terminal, and waits for `ready` on its screen. */
    async open(args = [], ready = LOADED) {
      // tmux can miss the end of its program, so a shell reports it.
      const shell = ["sh", "-c", 'omp "$@"; echo "omp ended with $?"; read -r line', "sh"];
      const command = [...shell, "--model", "openai-codex/gpt-5.5", "--no-title", "--no-lsp", ...args];
      const terminal = await openTerminal(sandbox, { command });
      await terminal.waitFor(ready);
      return terminal;
    },
    /** The ids of the omp terminals' processes. */
    pids: () => sandbox.processes().flatMap(({ pid, command }) => (/^bun .*--model/.test(command) ? [pid] : [])),
    taskIds: () => listDir(tasks),
    taskDir: () => join(tasks, machine.taskIds()[0] ?? "none"),
    phase: () => readTaskRecord(machine.taskDir())?.policy.phase,
    /** Waits until the stored state has no wait, and no omp watches the task. */
    settled: () =>
      until("the task to be let go", () => machine.phase()?.type === "idle" && !liveOwner(machine.taskDir())),
    /** The task's logged events, or those of one name. */
    events: (name) =>
      readJsonLines(join(machine.taskDir(), "events.jsonl")).filter(({ event }) => !name || event === name),
    /** Waits for the nth event of a name, and returns it. */
    logged: (name, nth = 1) =>
      until(
        () => `${name} number ${nth} in ${JSON.stringify(machine.events(), null, 1)}`,
        () => machine.events(name)[nth - 1],
      ),
    /**
     * Sends a prompt into a limit on account `a`, and returns the `armed` event. The reset slides until then, so it is
     * `seconds` after the extension's read however slow the machine is.
     */
    async hitLimit(terminal, seconds) {
      const account = provider.accounts.a;
      const nth = machine.events("armed").length + 1;
      account.slidingSeconds = seconds;
      await terminal.type(PROMPT);
      const armed = await machine.logged("armed", nth);
      Object.assign(account, { slidingSeconds: 0, resetsAtSeconds: Date.parse(armed.resetsAt) / 1000 });
      return armed;
    },
    /** The most continuations that any model request held. */
    continuations: () =>
      Math.max(
        0,
        ...provider.requests.map(({ userTexts }) => userTexts.filter((text) => text === CONTINUATION).length),
      ),
  };
  return machine;
}
