// Keeps or loads a terminal's task in the CLI's shared server, where the user's `codex resume` joins it and sees any
// approval prompt. It is loaded on the terms of its last turn: its model, provider, folder, sandbox and approval policy.
// Codex restores only some of them, and takes the rest from its config, which can allow more.

import { isDeepStrictEqual } from "node:util";
import * as v from "valibot";
import { NotReopened } from "../../../core/policy/context.ts";
import { pendingWait } from "../../../core/policy/state.ts";
import { findInLines, linesFromEnd } from "../../../system/lines.ts";
import { changedVariables } from "../../../system/variables.ts";
import { type Connection, connectShared, hasLoaded } from "../app-server/control-socket.ts";
import type { CodexMemory, CodexUpdate, WatchedTask } from "../memory.ts";
import { hasEnded, lockStampOf } from "../process.ts";
import type { Rpc } from "../rpc.ts";
import { LOAD_SETTLE_MS } from "../session/task-loader.ts";
import { readSessionMeta } from "../transcript/peek.ts";
import { providerVariables } from "./launch.ts";
import { SLOW_MS, serverFor, withServerMutex } from "./server.ts";

/**
 * Parses file system rules into a set, because Codex can list the same rules in another order, and some of them twice.
 */
const RulesSchema = v.pipe(
  v.array(v.unknown()),
  v.transform((rules) => new Set(rules.map((rule) => JSON.stringify(rule)))),
);

const common = {
  model: v.string(),
  cwd: v.string(),
  approval_policy: v.unknown(),
  approvals_reviewer: v.optional(v.string(), "user"),
  permission_profile: v.looseObject({ file_system: v.optional(v.looseObject({ entries: v.optional(RulesSchema) })) }),
  active_permission_profile: v.nullish(v.object({ id: v.string() })),
  collaboration_mode: v.nullish(v.object({ mode: v.string() })),
};

const TurnSchema = v.object({
  type: v.literal("turn_context"),
  payload: v.object({
    ...common,
    effort: v.nullish(v.string()),
    sandbox_policy: v.object({
      type: v.string(),
      writable_roots: v.optional(v.array(v.string()), []),
      network_access: v.optional(v.unknown(), false),
      exclude_tmpdir_env_var: v.optional(v.boolean(), false),
      exclude_slash_tmp: v.optional(v.boolean(), false),
    }),
  }),
});

/** Codex writes this record when a task's settings change: by the user's hand, or as the task is loaded. */
const SettingsSchema = v.object({
  payload: v.object({
    type: v.literal("thread_settings_applied"),
    thread_settings: v.object({
      ...common,
      model_provider_id: v.string(),
      runtime_workspace_roots: v.optional(v.array(v.string())),
    }),
  }),
});

/** The answer to `thread/resume` and `thread/fork`. */
const LoadedSchema = v.object({
  thread: v.object({ id: v.string() }),
  model: v.string(),
  modelProvider: v.string(),
  cwd: v.string(),
  approvalPolicy: v.unknown(),
  approvalsReviewer: v.optional(v.string(), "user"),
  sandbox: v.object({
    type: v.string(),
    writableRoots: v.optional(v.array(v.string()), []),
    networkAccess: v.optional(v.unknown(), false),
    excludeTmpdirEnvVar: v.optional(v.boolean(), false),
    excludeSlashTmp: v.optional(v.boolean(), false),
  }),
  /** A fork's answer has none. */
  collaborationMode: v.nullish(v.object({ mode: v.string() })),
});
type Loaded = v.InferOutput<typeof LoadedSchema>;

/** What a transcript says of its last turn, and of the task's settings now. */
interface Terms {
  turn: v.InferOutput<typeof TurnSchema>["payload"];
  settings: v.InferOutput<typeof SettingsSchema>["payload"]["thread_settings"] | undefined;
  provider: string;
}

/** A task's terms. Null if its transcript does not give them. */
function readTerms(path: string): Terms | null {
  const turn = findInLines(linesFromEnd(path), '"turn_context"', TurnSchema)?.payload;
  const applied = findInLines(linesFromEnd(path), '"thread_settings_applied"', SettingsSchema);
  const settings = applied?.payload.thread_settings;
  return turn ? { turn, settings, provider: settings?.model_provider_id ?? readSessionMeta(path).provider } : null;
}

/** The parameters that have Codex load a task on the terms of its last turn, with live web search if `search`. */
function loadParams({ turn, settings, provider }: Terms, search: boolean): object {
  const { type, ...workspace } = turn.sandbox_policy;
  const profile = turn.active_permission_profile?.id;
  return {
    excludeTurns: true,
    model: turn.model,
    modelProvider: provider,
    cwd: turn.cwd,
    runtimeWorkspaceRoots: settings?.runtime_workspace_roots,
    approvalPolicy: turn.approval_policy,
    approvalsReviewer: turn.approvals_reviewer,
    ...(profile ? { permissions: profile } : { sandbox: type }),
    config: {
      ...(search && { web_search: "live" }),
      ...(turn.effort && { model_reasoning_effort: turn.effort }),
      ...(!profile && type === "workspace-write" && { sandbox_workspace_write: workspace }),
    },
  };
}

const modeOf = (mode: { mode: string } | null | undefined): string => mode?.mode ?? "default";

const differing = (pairs: Record<string, [unknown, unknown]>): string[] =>
  Object.entries(pairs).flatMap(([name, [before, now]]) => (isDeepStrictEqual(before, now) ? [] : [name]));

/** The terms in which the task's recorded settings differ from its last turn's. These have every file system rule. */
function changedSettings({ turn, settings }: Terms): string[] {
  if (!settings) return [];
  return differing({
    model: [turn.model, settings.model],
    folder: [turn.cwd, settings.cwd],
    approval: [turn.approval_policy, settings.approval_policy],
    reviewer: [turn.approvals_reviewer, settings.approvals_reviewer],
    sandbox: [turn.permission_profile, settings.permission_profile],
    mode: [modeOf(turn.collaboration_mode), modeOf(settings.collaboration_mode)],
  });
}

/** The terms in which a task that Codex has loaded differs from its last turn. */
function changedOnLoad({ turn, provider }: Terms, loaded: Loaded): string[] {
  const [before, now] = [turn.sandbox_policy, loaded.sandbox];
  const kind = (type: string): string => type.replaceAll("-", "").toLowerCase();
  const mode = modeOf(turn.collaboration_mode);
  return differing({
    model: [turn.model, loaded.model],
    provider: [provider, loaded.modelProvider],
    folder: [turn.cwd, loaded.cwd],
    approval: [turn.approval_policy, loaded.approvalPolicy],
    reviewer: [turn.approvals_reviewer, loaded.approvalsReviewer],
    sandbox: [
      [kind(before.type), new Set(before.writable_roots), before.exclude_tmpdir_env_var, before.exclude_slash_tmp],
      [kind(now.type), new Set(now.writableRoots), now.excludeTmpdirEnvVar, now.excludeSlashTmp],
    ],
    network: [before.network_access, now.networkAccess],
    mode: [mode, loaded.collaborationMode?.mode ?? mode],
  });
}

function refuseChanged(names: string[]): void {
  if (names.length > 0) throw new NotReopened("reopen-changed", names.join(", "));
}

function unchangedTerms(transcriptPath: string | null): Terms {
  const terms = transcriptPath && readTerms(transcriptPath);
  if (!terms) throw new NotReopened("reopen-unknown", "turn_context");
  refuseChanged(changedSettings(terms));
  return terms;
}

/**
 * Checks the terms on a temporary fork, then loads the task. The real task starts its queued messages as soon as it
 * loads.
 */
async function loadOnTerms(rpc: Rpc, threadId: string, terms: Terms, search: boolean): Promise<void> {
  const params = { threadId, ...loadParams(terms, search) };
  const copy = await rpc.request("thread/fork", { ...params, ephemeral: true }, LoadedSchema, SLOW_MS);
  await rpc.request("thread/unsubscribe", { threadId: copy.thread.id }, v.unknown());
  refuseChanged(changedOnLoad(terms, copy));
  refuseChanged(changedOnLoad(terms, await rpc.request("thread/resume", params, LoadedSchema, SLOW_MS)));
}

/** Loads a task on the terms of its last turn, and returns the connection that keeps it loaded. It starts no turn. */
async function loadTask(id: string, memory: CodexMemory): Promise<Connection> {
  const { host, launch, transcriptPath } = memory;
  const terms = unchangedTerms(transcriptPath);
  const search = launch?.terminal?.needs === "search";
  // Compare the variables only if the task's server has ended, because a new server gets ours instead of the original
  // ones.
  const changed = hasEnded(host) ? changedVariables(launch?.variables ?? {}, providerVariables(terms.provider)) : [];
  if (changed.length > 0) throw new NotReopened("reopen-variable", changed.join(", "));

  return withServerMutex(async () => {
    const connection = await serverFor(id, memory);
    try {
      // Skip the load if the user has just opened the task.
      if (!(await hasLoaded(connection.rpc, id))) await loadOnTerms(connection.rpc, id, terms, search);
      unchangedTerms(transcriptPath);
      return connection;
    } catch (error) {
      connection.close();
      throw error;
    }
  });
}

/**
 * Has a terminal's task in the shared server when its wait ends. The server unloads a task a minute after its last client
 * has left, so we are a client for as long as the task waits. A task that is unloaded all the same is loaded again.
 */
export class Reopener {
  readonly #task: WatchedTask;
  #connection: Connection | null = null;

  constructor(task: WatchedTask) {
    this.#task = task;
  }

  /** Subscribes to a loaded task that is to go on without its terminal, and lets go of any other. */
  async keepLoaded(): Promise<undefined> {
    const task = this.#task;
    if (!pendingWait(task.state) || !task.reopens) return this.letGo();
    if (task.record.hostAbsent || this.#connection?.isOpen()) return;
    this.letGo();
    this.#connection = await connectShared(task.memory.host.binary);
    try {
      // Subscribe only to a loaded task. For any other, `thread/resume` would load it with the config's permissions.
      if (!this.#connection || !(await hasLoaded(this.#connection.rpc, task.id))) return this.letGo();
      await this.#connection.rpc.request("thread/resume", { threadId: task.id, excludeTurns: true }, v.unknown());
      task.log({ event: "kept-open" });
    } catch (error) {
      this.letGo();
      throw error;
    }
  }

  /** Loads the task again. */
  async *reopen(): AsyncGenerator<CodexUpdate> {
    const task = this.#task;
    if (this.#connection?.isOpen()) throw new NotReopened("reopen-failed", "the task did not stay loaded");
    const lockBefore = lockStampOf(task.id);
    try {
      this.#connection = await loadTask(task.id, task.memory);
    } catch (error) {
      // Store `changedLock`, so that nothing is sent to the task in the minute for which Codex keeps it loaded.
      const lock = lockStampOf(task.id);
      if (lock && lock !== lockBefore) yield { memory: { changedLock: lock } };
      throw error;
    }
    task.log({ event: "reopened" });
    // Store the new lock's stamp, so that the next hook does not take the options of some other terminal.
    const { launch } = task.memory;
    if (launch?.terminal)
      yield { memory: { launch: { ...launch, terminal: { ...launch.terminal, lockStamp: lockStampOf(task.id) } } } };
    if (task.record.queued > 0) await task.clock.sleep(LOAD_SETTLE_MS);
  }

  letGo(): undefined {
    this.#connection?.close();
    this.#connection = null;
  }
}
