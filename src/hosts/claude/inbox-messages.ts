import * as v from "valibot";
import { pendingWait } from "../../core/policy/state.ts";
import type { Task } from "../../runtime/task.ts";
import { commandEvent } from "../../store/commands.ts";
import { post, readInbox } from "../../store/inbox.ts";
import type { ClaudeTaskState } from "./task-state.ts";

/** The ways in which a conversation is taken from under a wait. */
export const EndReasonSchema = v.picklist(["session-ended", "plugin-off", "edited"]);
export type EndReason = v.InferOutput<typeof EndReasonSchema>;

const EndedSchema = v.object({ type: v.literal("ended"), reason: EndReasonSchema, atMs: v.number() });

/** Tells a task's watcher, present or still starting, that every failure so far is to be left alone. */
export const postEnded = (dir: string, reason: EndReason): void => post(dir, { type: "ended", reason });

/** Acts on the task's inbox. Letters stay until there is a wait, since one can come ahead of its failure's record. */
export function answerLetters(task: Task, hostState: ClaudeTaskState): void {
  if (!pendingWait(task.state)) return;
  for (const { body, remove } of readInbox(task.dir)) {
    // The module cannot write atomically, so this may be its message, half written.
    if (body === null) continue;
    const wait = pendingWait(task.state);
    const event = wait && commandEvent(body, task.state, Date.now());
    if (event?.type === "cancel") hostState.standing = "barred";
    if (event) task.dispatch(event);
    if (wait && v.is(EndedSchema, body) && body.atMs >= wait.failedAtMs) {
      task.dispatch({ type: "cancel", reason: body.reason });
    }
    remove();
  }
}
