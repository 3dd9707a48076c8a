// Starts helpers. A helper is a short-lived `codex app-server` of our own, which gives access to the queue, goals and
// the quota. No task is ever loaded in it.

import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { SECOND_MS } from "../../../core/time.ts";
import { takeMutex } from "../../../store/lock.ts";
import { helperEnv } from "../../../system/app.ts";
import { errorCode, errorText } from "../../../system/errors.ts";
import { startProgram } from "../../../system/programs.ts";
import { sqliteHome } from "../config.ts";
import { CODEX, codexHome } from "../info.ts";
import { codexCommands } from "../process.ts";
import { Rpc, readMessages } from "../rpc.ts";
import { handshake } from "./requests.ts";
import { type Helper, joinShared, share } from "./sharing.ts";

/** However many tasks fail at once, no more helpers than this run. */
export const MAX_HELPERS = 4;
const SLOT_WAIT_MS = 45 * SECOND_MS;
const SLOT_POLL_MS = 100;
const EXIT_WAIT_MS = SECOND_MS;

function start(command: string[]): Helper {
  const child = startProgram([...command, "app-server"], {
    cwd: codexHome(),
    // Leave git no protocol to fetch with. A starting server would otherwise upgrade each marketplace that was added by
    // git URL, which voids the approval of its hooks.
    env: { ...helperEnv(), GIT_ALLOW_PROTOCOL: "none" },
    stdio: ["pipe", "pipe", "ignore"],
  });
  const rpc = new Rpc((json) => child.stdin.write(`${json}\n`));
  const fail = (error: Error): void => rpc.fail(error);
  const ended = new Promise<void>((resolve) => {
    child.on("error", (error) => resolve(fail(error)));
    child.on("exit", (code, signal) => resolve(fail(new Error(`Codex ended with ${signal ?? `exit code ${code}`}`))));
  });
  child.stdin.on("error", fail);
  readMessages(child.stdout, (message) => rpc.receive(message), fail);
  return {
    rpc,
    async stop() {
      child.stdin.end();
      const timer = setTimeout(() => child.kill("SIGKILL"), EXIT_WAIT_MS);
      await ended;
      clearTimeout(timer);
      child.stdout.destroy();
    },
  };
}

/** Starts the first of Codex's programs that answers. `binary` is the running Codex's, when that is known. */
async function connect(binary: string | null): Promise<Helper> {
  let cause = "Codex's program was not found";
  for (const command of codexCommands(binary)) {
    let helper: Helper | undefined;
    try {
      helper = start(command);
      await handshake(helper.rpc);
      return helper;
    } catch (error) {
      cause = errorText(error);
      await helper?.stop();
    }
  }
  throw new Error(cause);
}

/** Identifies a helper by its program and its database folder. Watchers share a helper only if both match. */
const kindOf = (binary: string | null): string => JSON.stringify([codexCommands(binary)[0], sqliteHome()]);

/** Starts a helper in a slot that we have taken, and shares it. The slot is released when the helper has ended. */
async function startShared(
  starting: Promise<Helper>,
  offerPath: string,
  kind: string,
  release: () => Promise<void>,
): Promise<Helper> {
  const [sharing, started] = await Promise.all([share(offerPath, kind, starting), starting.catch(() => null)]);
  async function stop(): Promise<void> {
    const ended = sharing.end().then(started?.stop).finally(release);
    // Await the helper's end only if no other watcher is using it, so that they do not delay our task.
    if (!sharing.hasGuests()) await ended;
  }
  if (!started) await stop();
  return { rpc: (await starting).rpc, stop };
}

/** Joins a helper that another watcher has started, or else starts one in a free slot. The caller has to stop it. */
export async function openHelper(binary: string | null): Promise<Helper> {
  const kind = kindOf(binary);
  const untilMs = performance.now() + SLOT_WAIT_MS;
  // Try one more slot in each round, so that watchers that arrive together share one helper rather than start four.
  for (let round = 1; performance.now() < untilMs; round++) {
    for (let number = 0; number < Math.min(round, MAX_HELPERS); number++) {
      const slot = join(CODEX.dataDir(), `helper-${number}`);
      const release = await takeMutex(slot, 0).catch((error: unknown) => {
        if (errorCode(error) !== "ELOCKED") throw error;
      });
      if (release) return startShared(connect(binary), `${slot}.json`, kind, release);
      const shared = await joinShared(`${slot}.json`, kind);
      if (shared) return shared;
    }
    await sleep(SLOT_POLL_MS);
  }
  throw new Error("every helper is busy");
}

/** Runs `work` against a helper, which other watchers may be using too. */
export async function withHelper<T>(binary: string | null, work: (rpc: Rpc) => Promise<T>): Promise<T> {
  const { rpc, stop } = await openHelper(binary);
  return work(rpc).finally(stop);
}

/** Like `withHelper`, but with a helper of its own that takes no slot. */
export async function runHelper<T>(binary: string | null, work: (rpc: Rpc) => Promise<T>): Promise<T> {
  const { rpc, stop } = await connect(binary);
  return work(rpc).finally(stop);
}
