// Tells the policy while a turn stands at an approval prompt or a question. The transcript records no approval.
import * as v from "valibot";
import { SECOND_MS } from "../../../core/time.ts";
import { withOwningServer } from "../app-server/control-socket.ts";
import { mayAwaitApproval } from "../transcript/turns.ts";
import type { CodexUpdate, WatchedTask } from "./watched-task.ts";

/** The hook runs before the prompt is shown, and another hook may answer in the user's place. */
const SHOWN_AFTER_MS = 2 * SECOND_MS;

const ThreadSchema = v.object({
  thread: v.object({ status: v.object({ activeFlags: v.optional(v.array(v.string()), []) }) }),
});

/** Whether the CLI's shared server shows an approval prompt or a question for a task. Null where there is no such server to ask. */
function showsPrompt({ id, memory }: WatchedTask): Promise<boolean | null> {
  return withOwningServer(id, memory.host.binary, async (rpc) => {
    const { thread } = await rpc.request("thread/read", { threadId: id }, ThreadSchema);
    return thread.status.activeFlags.some((flag) => flag === "waitingOnApproval" || flag === "waitingOnUserInput");
  }).catch(() => null);
}

/** Notes a PermissionRequest hook. */
export function noteApprovalAsked(
  { memory }: WatchedTask,
  { turnId, sinceMs }: { turnId: string; sinceMs: number },
): CodexUpdate {
  const { turn } = memory.tracker;
  if (turn?.id !== turnId) return {};
  const asked = { ...turn, approvalAskedAtMs: sinceMs, askedQuestion: undefined };
  return { memory: { tracker: { ...memory.tracker, turn: asked } } };
}

/** Looks whether the prompt is still open. With no server to ask, it counts as open until its tool call is over. */
export async function* checkApprovalPrompt(task: WatchedTask, wake: () => void): AsyncGenerator<CodexUpdate> {
  const { turn } = task.memory.tracker;
  if (!turn?.approvalAskedAtMs || !mayAwaitApproval(turn)) return;
  const shownInMs = turn.approvalAskedAtMs + SHOWN_AFTER_MS - task.clock.now();
  if (shownInMs > 0) return void task.clock.sleep(Math.min(shownInMs, SHOWN_AFTER_MS)).then(wake);
  yield {
    events: [{ type: "approval", pending: (await showsPrompt(task)) ?? (turn.askedQuestion || !turn.autoReviewed) }],
  };
}
