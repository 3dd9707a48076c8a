// Loads a closed task in the CLI's shared server, where the user's `codex resume` joins it and sees any approval.
import * as v from "valibot";
import { NotReopened } from "../../../core/policy/context.ts";
import { changedVariables } from "../../../system/variables.ts";
import { type Connection, hasLoaded } from "../app-server/control-socket.ts";
import type { CodexMemory } from "../memory.ts";
import { hasEnded } from "../process/identify.ts";
import type { Rpc } from "../rpc.ts";
import { providerVariables } from "./launch.ts";
import { SLOW_MS, serverFor, withServerMutex } from "./server.ts";
import { changedOnLoad, changedSettings, LoadedSchema, loadParams, readTerms, type Terms } from "./terms.ts";

function refuseChanged(names: string[]): void {
  if (names.length > 0) throw new NotReopened("reopen-changed", names.join(", "));
}

function unchangedTerms(transcriptPath: string | null): Terms {
  const terms = transcriptPath && readTerms(transcriptPath);
  if (!terms) throw new NotReopened("reopen-unknown", "turn_context");
  refuseChanged(changedSettings(terms));
  return terms;
}

/** A task starts its queued messages as soon as it is loaded. So a copy that is never stored shows the terms first. */
async function loadOnTerms(rpc: Rpc, threadId: string, terms: Terms): Promise<void> {
  const params = { threadId, ...loadParams(terms) };
  const copy = await rpc.request("thread/fork", { ...params, ephemeral: true }, LoadedSchema, SLOW_MS);
  await rpc.request("thread/unsubscribe", { threadId: copy.thread.id }, v.unknown());
  refuseChanged(changedOnLoad(terms, copy));
  refuseChanged(changedOnLoad(terms, await rpc.request("thread/resume", params, LoadedSchema, SLOW_MS)));
}

/** Loads a task on the terms of its last turn, and returns the connection that keeps it loaded. It starts no turn. */
export async function loadTask(id: string, memory: CodexMemory): Promise<Connection> {
  const { host, launch, transcriptPath } = memory;
  const terms = unchangedTerms(transcriptPath);
  // The server that ran the task still has its variables. Of any other, we know at most that it gets ours.
  const changed = hasEnded(host) ? changedVariables(launch?.variables ?? {}, providerVariables(terms.provider)) : [];
  if (changed.length > 0) throw new NotReopened("reopen-variable", changed.join(", "));

  return withServerMutex(async () => {
    const connection = await serverFor(id, memory);
    try {
      // The user may have opened it this very moment.
      if (!(await hasLoaded(connection.rpc, id))) await loadOnTerms(connection.rpc, id, terms);
      unchangedTerms(transcriptPath);
      return connection;
    } catch (error) {
      connection.close();
      throw error;
    }
  });
}
