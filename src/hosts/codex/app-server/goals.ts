import * as v from "valibot";
import type { Rpc } from "../rpc.ts";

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
