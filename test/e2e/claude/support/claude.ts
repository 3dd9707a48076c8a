// Real Claude Code in a throwaway home, with the plugin installed from this checkout as a user would install it.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { existsSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { isRevivable, pendingWait } from "../../../../src/core/policy/state.ts";
import { PLUGIN, PLUGIN_ID } from "../../../../src/hosts/claude/names.ts";
import { listDir, readJson, writeAtomically } from "../../../../src/store/files.ts";
import { liveOwner } from "../../../../src/store/owner.ts";
import { admitted } from "../../../support/admission.ts";
import { runCli } from "../../../support/cli.ts";
import { createSandbox, REPO, readJsonLines } from "../../../support/sandbox.ts";
import { openTerminal } from "../../../support/terminal.ts";
import { sleep, until } from "../../../support/wait.ts";
import { startProvider } from "./provider.ts";

/** Long enough for a wrong continuation that is already due to show itself. */
const QUIET_MS = 3000;
const API_KEY = "made-up-key";

/** The platform's own package holds the program, so no install script is needed. */
function claudeBinary() {
  const scope = join(REPO, "test/e2e/claude/node_modules/@anthropic-ai");
  if (!existsSync(scope)) throw new Error('Claude Code is not installed: run "npm run test:hosts".');
  const name = readdirSync(scope).find((entry) => entry.startsWith(`claude-code-${process.platform}`));
  return join(scope, name, "claude");
}

/**
 * Sets up Claude Code for one test, and closes it afterwards. `replies` scripts the provider, `settings` are ours and
 * `claudeSettings` are Claude Code's. With `modules: false`, the vendor's switch for modules is off.
 */
export async function setUpClaude(t, options = {}) {
  const { replies = [], settings = {}, claudeSettings = {}, modules = true, apiKey = false, install = true } = options;
  await admitted();
  const sandbox = createSandbox();
  const provider = await startProvider([...replies], options.judge);
  t.after(async () => {
    provider.close();
    await sandbox.close(t);
  });
  const config = join(sandbox.home, ".claude");
  const tasks = join(config, "plugin-data", PLUGIN, "tasks");
  const env = {
    ...sandbox.env,
    CLAUDE_CONFIG_DIR: config,
    CLAUDE_CODE_TMPDIR: sandbox.env.TMPDIR,
    XDG_RUNTIME_DIR: sandbox.env.TMPDIR,
    ANTHROPIC_BASE_URL: provider.url,
    ...(apiKey ? { ANTHROPIC_API_KEY: API_KEY } : { CLAUDE_CODE_OAUTH_TOKEN: "made-up-token" }),
    CLAUDE_CODE_MAX_RETRIES: "0",
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL: "1",
    CLAUDE_CODE_DISABLE_TERMINAL_TITLE: "1",
    // The usual 1.5 s is too little for hosts that share two cores.
    CLAUDE_CODE_SESSIONEND_HOOKS_TIMEOUT_MS: "20000",
    DISABLE_AUTOUPDATER: "1",
    // With no traffic to the vendor, its switches are read from the cache in .claude.json only if this is set.
    ...(modules ? {} : { CLAUDE_CODE_GB_DISK_CACHE_WHEN_TELEMETRY_OFF: "1" }),
    ...options.env,
  };
  symlinkSync(claudeBinary(), join(sandbox.bin, "claude"));
  sandbox.configure({ "limit.marginSeconds": 0, "retry.delaySeconds": 1, ...settings });
  const state = {
    hasCompletedOnboarding: true,
    // Settings that name a permission mode would bring up an offer of auto mode, a moment after the prompt.
    hasSeenAutoDefaultNudge: true,
    customApiKeyResponses: { approved: [API_KEY], rejected: [] },
    projects: { [sandbox.project]: { hasTrustDialogAccepted: true } },
    ...(modules ? {} : { cachedGrowthBookFeatures: { tengu_plugin_hooks_modules: false } }),
  };
  writeAtomically(join(config, ".claude.json"), JSON.stringify(state));
  writeAtomically(join(config, "settings.json"), JSON.stringify(claudeSettings));

  const claude = {
    sandbox,
    env,
    requests: provider.requests,
    /** Runs `claude` with no terminal. */
    run(...args) {
      const running = promisify(execFile)("claude", args, { env, cwd: sandbox.project });
      running.child.stdin.end();
      return running;
    },
    /** Starts Claude Code in a terminal, and waits for its prompt. */
    async open(...args) {
      const terminal = await openTerminal(sandbox, { command: ["claude", ...args], env });
      await terminal.waitFor(/^❯\s*$|^❯\sTry /m);
      return terminal;
    },
    /** The folder of the task that has a state. */
    taskDir: () =>
      listDir(tasks)
        .map((id) => join(tasks, id))
        .find((dir) => existsSync(join(dir, "state.json"))),
    record: () => readJson(join(claude.taskDir(), "state.json")),
    /** Waits until a watcher follows the turn. A first turn that is over within two seconds may never get one. */
    followed: () => until("the turn to be followed", () => claude.taskDir() && claude.record().policy.turn),
    /** The task's logged events, or those of one name. */
    events: (name) =>
      (claude.taskDir() ? readJsonLines(join(claude.taskDir(), "events.jsonl")) : []).filter(
        ({ event }) => !name || event === name,
      ),
    /** Waits for the `count`th event of a name, and returns it. */
    logged: (name, count = 1) =>
      until(
        () => `"${name}" in ${JSON.stringify(claude.events(), null, 1)}`,
        () => claude.events(name)[count - 1],
      ),
    /** Runs `auto-continue` in a terminal beside Claude Code, and returns what it prints. */
    async command(...args) {
      const { code, stdout, stderr } = await runCli(sandbox, args, env);
      assert.equal(code, 0, stderr);
      return stdout;
    },
    /** Types a message while a turn runs, and waits until Claude Code has queued it. */
    async queue(terminal, text) {
      await until("a request", () => provider.requests.length > 0);
      const projects = join(config, "projects");
      const queued = () =>
        (existsSync(projects) ? readdirSync(projects, { recursive: true }) : [])
          .filter((name) => name.endsWith(".jsonl"))
          .flatMap((name) => readJsonLines(join(projects, name)))
          .filter(({ operation }) => operation === "enqueue").length;
      const before = queued();
      await terminal.type(text);
      await until(`"${text}" to be queued`, () => queued() > before);
    },
    /** Claude Code's own process, while it runs. */
    host: () => sandbox.processes().find(({ command }) => /^claude\b/.test(command)),
    /** Our processes that wait for a deadline. */
    watchers: () =>
      sandbox.processes().filter(({ command }) => /main\.cjs (watch|rewake|follow|record-end)/.test(command)),
    /** Waits until the stored state has no wait and no turn, and no watcher runs but the one that stays with a dead task. */
    settled: () =>
      until(
        () => `the task to settle after ${JSON.stringify(claude.events(), null, 1)}`,
        () => {
          const policy = claude.taskDir() && claude.record().policy;
          if (!policy || pendingWait(policy) || policy.turn) return false;
          return isRevivable(policy) || (!liveOwner(claude.taskDir()) && claude.watchers().length === 0);
        },
      ),
    /** Waits until well after a time. This is for what Claude Code does by itself, of which nothing is stored. */
    quietAfter: (at = Date.now()) => sleep(Math.max(0, new Date(at).getTime() - Date.now()) + QUIET_MS),
  };
  if (install) {
    await claude.run("plugin", "marketplace", "add", REPO);
    await claude.run("plugin", "install", PLUGIN_ID);
  }
  return claude;
}

/** Sets up Claude Code, opens it and gives it a task. */
export async function startTask(t, options) {
  const claude = await setUpClaude(t, options);
  const terminal = await claude.open();
  await terminal.type("Do the long task");
  return { claude, terminal };
}

/** Claude Code's settings with its own wait off, so that a near reset is ours alone to wait for. */
export const NO_BUILT_IN = { autoContinueAtUsageLimit: false };

/** The two ways in which a continuation is delivered. */
export const ROUTES = [
  { route: "module", modules: true },
  { route: "rewake", modules: false },
];
