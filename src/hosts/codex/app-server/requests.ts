// Typed requests to a Codex app server: the handshake, a task's queue and goal, the installed hooks, and the quota.

import * as v from "valibot";
import { version } from "../../../../package.json";
import type { QuotaReading } from "../../../core/quota.ts";
import { codexHome } from "../info.ts";
import { type Rpc, RpcError } from "../rpc.ts";
import { toWindow } from "../transcript/peek.ts";

/** Opens a session with an app server. The queue's methods are in its experimental API. */
export async function handshake(rpc: Rpc): Promise<void> {
  const params = { clientInfo: { name: "auto-continue", version }, capabilities: { experimentalApi: true } };
  await rpc.request("initialize", params, v.object({}));
  rpc.notify("initialized");
}

const SubmissionSchema = v.object({
  id: v.string(),
  clientUserMessageId: v.string(),
  input: v.optional(v.array(v.looseObject({ text: v.optional(v.string()) })), []),
});
const PageSchema = v.object({ data: v.array(SubmissionSchema), nextCursor: v.nullish(v.string(), null) });
const AddedSchema = v.object({ queuedSubmission: v.object({ id: v.string() }) });
const MAX_PAGES = 50;

/** A message in Codex's queue. */
export type Submission = v.InferOutput<typeof SubmissionSchema>;

/** Wraps text in the `input` format of an app server's requests. */
export const textInput = (text: string): unknown[] => [{ type: "text", text, text_elements: [] }];

/** Joins a message's text parts, which gives the `prompt` that a hook receives for it. */
export const promptOf = ({ input }: Submission): string => input.map(({ text }) => text ?? "").join("");

/** The messages queued for a task, in order. */
export async function listQueue(rpc: Rpc, threadId: string): Promise<Submission[]> {
  const all: Submission[] = [];
  let cursor: string | null = null;
  for (let page = 0; page === 0 || (cursor && page < MAX_PAGES); page++) {
    const result: v.InferOutput<typeof PageSchema> = await rpc.request(
      "thread/queue/list",
      { threadId, cursor },
      PageSchema,
    );
    all.push(...result.data);
    cursor = result.nextCursor;
  }
  return all;
}

/** Queues a message behind any others. Resolves to the id that Codex has given it, if the answer has one. */
export async function enqueue(
  rpc: Rpc,
  threadId: string,
  clientUserMessageId: string,
  input: unknown[],
): Promise<string | undefined> {
  const added = await rpc.request("thread/queue/add", { threadId, clientUserMessageId, input }, v.unknown());
  return v.is(AddedSchema, added) ? added.queuedSubmission.id : undefined;
}

/** Queues a message ahead of all others but those with an id in `behind`, unless one with its own id is already there. */
export async function enqueueFirst(
  rpc: Rpc,
  threadId: string,
  clientId: string,
  input: unknown[],
  behind: string[] = [],
): Promise<void> {
  const isIt = (entry: Submission): boolean => entry.clientUserMessageId === clientId;
  if (!(await listQueue(rpc, threadId)).some(isIt)) await enqueue(rpc, threadId, clientId, input);
  const queue = await listQueue(rpc, threadId);
  const rank = (entry: Submission): number => (behind.includes(entry.clientUserMessageId) ? 0 : isIt(entry) ? 1 : 2);
  const queuedSubmissionIds = queue.toSorted((a, b) => rank(a) - rank(b)).map(({ id }) => id);
  if (queue.every(({ id }, index) => id === queuedSubmissionIds[index])) return;
  await rpc.request("thread/queue/reorder", { threadId, queuedSubmissionIds }, v.unknown()).catch((error: unknown) => {
    // Ignore a refusal, which Codex gives once a message has started. If that was ours, a retry would queue it twice.
    if (!(error instanceof RpcError)) throw error;
  });
}

/** Takes a message out of the queue. False if it was no longer there. */
export async function dequeue(rpc: Rpc, threadId: string, clientId: string): Promise<boolean> {
  const entry = (await listQueue(rpc, threadId)).find(({ clientUserMessageId }) => clientUserMessageId === clientId);
  if (!entry) return false;
  const params = { threadId, queuedSubmissionId: entry.id };
  return (await rpc.request("thread/queue/delete", params, v.object({ deleted: v.boolean() }))).deleted;
}

const GoalSchema = v.object({ status: v.string(), updatedAt: v.number() });

/** A task's goal. `updatedAt` is in epoch seconds. */
export type Goal = v.InferOutput<typeof GoalSchema>;

export async function readGoal(rpc: Rpc, threadId: string): Promise<Goal | null> {
  return (await rpc.request("thread/goal/get", { threadId }, v.object({ goal: v.nullable(GoalSchema) }))).goal;
}

/** Sets a goal's status. From a helper this starts no turn: an active goal goes on after the task's next one. */
export async function setGoalStatus(rpc: Rpc, threadId: string, status: string): Promise<void> {
  await rpc.request("thread/goal/set", { threadId, status }, v.unknown());
}

const HookSchema = v.object({
  /** Its name under `hooks.state` in the config, where its approval is kept. */
  key: v.optional(v.string()),
  eventName: v.string(),
  command: v.nullish(v.string()),
  pluginId: v.nullish(v.string(), ""),
  enabled: v.boolean(),
  trustStatus: v.string(),
});
const HooksSchema = v.object({ data: v.array(v.object({ hooks: v.array(HookSchema) })) });

/** A hook, as Codex lists it. */
export type Hook = v.InferOutput<typeof HookSchema>;

/** The user's hooks and those of the installed plugins. */
export const listHooks = async (rpc: Rpc): Promise<Hook[]> =>
  (await rpc.request("hooks/list", { cwds: [codexHome()] }, HooksSchema)).data[0]?.hooks ?? [];

/** A plugin's hooks, from whichever marketplace it came. */
export const hooksOf = (plugin: string, hooks: Hook[]): Hook[] =>
  hooks.filter(({ pluginId }) => pluginId.startsWith(`${plugin}@`));

export const isApproved = ({ trustStatus }: Hook): boolean => trustStatus === "trusted" || trustStatus === "managed";

const WindowSchema = v.nullish(
  v.object({ usedPercent: v.number(), windowDurationMins: v.nullish(v.number()), resetsAt: v.nullish(v.number()) }),
);

const RateLimitsSchema = v.object({
  ordinaryUsageAllowed: v.nullish(v.boolean(), null),
  rateLimits: v.object({ primary: WindowSchema, secondary: WindowSchema }),
  rateLimitResetCredits: v.nullish(v.object({ availableCount: v.number() })),
});

/** Reads the account's quota, which costs none of it. */
export async function readRateLimits(rpc: Rpc): Promise<QuotaReading> {
  const atMs = Date.now();
  const result = await rpc.request("account/rateLimits/read", undefined, RateLimitsSchema);
  const { primary, secondary } = result.rateLimits;
  return {
    atMs,
    allowed: result.ordinaryUsageAllowed,
    windows: [primary, secondary].flatMap((window) =>
      toWindow(window?.usedPercent, window?.windowDurationMins, window?.resetsAt),
    ),
    resetCredits: result.rateLimitResetCredits?.availableCount ?? 0,
  };
}
