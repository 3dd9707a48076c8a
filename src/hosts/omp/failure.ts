import type { Failure } from "../../core/failure.ts";
import { byStatus, classifyError, transient } from "../../core/failures/classify.ts";
import type { UserRule } from "../../core/settings/schema.ts";
import { PROVIDER } from "./api.ts";
import type { Message } from "./conversation.ts";

/**
 * Says why a turn failed, where usage does not. omp has spent its own retries on a 429 by now, so that is a transient
 * failure like any other, and only persistent mode goes on with it.
 */
export function classifyReply(
  { provider, errorStatus, errorMessage = "" }: Message,
  atMs: number,
  rules: UserRule[],
): Failure {
  const status = errorStatus ?? null;
  const byFields = status === null ? transient("connection") : byStatus(status);
  const failure = classifyError(
    { status, code: "", text: errorMessage, shown: errorMessage, atMs, byFields, certain: false },
    rules,
  );
  // The error speaks for one Codex account. Only usage says that all of them are exhausted.
  return provider === PROVIDER && failure.type === "usage-limit" ? transient("usage-unconfirmed") : failure;
}
