// The terms on which a task runs: its model, provider, folder, sandbox and approval policy. Codex restores only some of
// them when it loads a task, and takes the rest from its config, which can allow more.
import { isDeepStrictEqual } from "node:util";
import * as v from "valibot";
import { findInLines, linesFromEnd } from "../../../system/lines.ts";
import { readSessionMeta } from "../transcript/peek.ts";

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
export const LoadedSchema = v.object({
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
export interface Terms {
  turn: v.InferOutput<typeof TurnSchema>["payload"];
  settings: v.InferOutput<typeof SettingsSchema>["payload"]["thread_settings"] | undefined;
  provider: string;
}

/** A task's terms. Null if its transcript does not give them. */
export function readTerms(path: string): Terms | null {
  const turn = findInLines(linesFromEnd(path), '"turn_context"', TurnSchema)?.payload;
  const applied = findInLines(linesFromEnd(path), '"thread_settings_applied"', SettingsSchema);
  const settings = applied?.payload.thread_settings;
  return turn ? { turn, settings, provider: settings?.model_provider_id ?? readSessionMeta(path).provider } : null;
}

/** The parameters that have Codex load a task on the terms of its last turn, with live web search if `search`. */
export function loadParams({ turn, settings, provider }: Terms, search: boolean): object {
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
export function changedSettings({ turn, settings }: Terms): string[] {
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
export function changedOnLoad({ turn, provider }: Terms, loaded: Loaded): string[] {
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
