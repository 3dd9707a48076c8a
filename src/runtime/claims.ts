// The claims that are taken outside the task loop, for a continuation that something other than the loop sends.
import { join } from "node:path";
import * as v from "valibot";
import { claim } from "../store/claims.ts";
import { readStored, writeJson } from "../store/files.ts";

const BuiltInClaimSchema = v.object({ version: v.literal(1), turnId: v.string() });

/**
 * Claims a failed turn for the agent's own continuation, so that the loop sends none. False if the loop has the claim.
 * An agent can ask twice about one prompt, so a win is stored in `built-in.json` and answered again from there.
 */
export function claimForBuiltIn(taskDir: string, turnId: string): boolean {
  const path = join(taskDir, "built-in.json");
  if (readStored(path, BuiltInClaimSchema)?.turnId === turnId) return true;
  if (!claim(taskDir, turnId)) return false;
  writeJson(path, { version: 1, turnId });
  return true;
}

/** Claims a turn for a guard that is installed alone. It has no tasks, so the claim is kept in its own data folder. */
export const claimForGuard = (guard: { dataDir(): string }, turnId: string): boolean => claim(guard.dataDir(), turnId);
