import { join } from "node:path";
import { parse } from "ndjson";
import { SECOND_MS } from "../../../core/time.ts";
import { withMutex } from "../../../store/lock.ts";
import { helperEnv } from "../../../system/detach.ts";
import { errorText } from "../../../system/errors.ts";
import { startProgram } from "../../../system/programs.ts";
import { CODEX, codexHome } from "../info.ts";
import { codexCommands } from "../process/binary.ts";
import { Rpc } from "../rpc.ts";
import { handshake } from "./handshake.ts";

/** However many tasks fail at once, no more helpers than this run. */
export const MAX_HELPERS = 4;
const SLOT_WAIT_MS = 45 * SECOND_MS;
const EXIT_WAIT_MS = SECOND_MS;
const MAX_MESSAGE_BYTES = 64 * 1024 * 1024;

function start(command: string[]): { rpc: Rpc; stop(): Promise<void> } {
  const child = startProgram([...command, "app-server"], {
    cwd: codexHome(),
    // A starting server upgrades each marketplace that was added by git URL, which voids its hooks' approval. This
    // leaves git no protocol to fetch with.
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
  const options = { strict: false, maxLength: MAX_MESSAGE_BYTES };
  child.stdout
    .pipe(parse(options))
    .on("data", (message: unknown) => rpc.receive(message))
    .on("error", fail);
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

/**
 * Runs `work` against a short-lived `codex app-server` of our own. It reaches what Codex stores (the queue, goals) and
 * the quota. No task is ever loaded in it. `binary` is the running Codex's, when that is known.
 */
export async function runHelper<T>(binary: string | null, work: (rpc: Rpc) => Promise<T>): Promise<T> {
  let cause = "Codex's program was not found";
  for (const command of codexCommands(binary)) {
    let helper: ReturnType<typeof start> | undefined;
    try {
      helper = start(command);
      await handshake(helper.rpc);
    } catch (error) {
      cause = errorText(error);
      await helper?.stop();
      continue;
    }
    return work(helper.rpc).finally(helper.stop);
  }
  throw new Error(cause);
}

/** Like `runHelper`, but it takes its turn among all the watchers. */
export function withHelper<T>(binary: string | null, work: (rpc: Rpc) => Promise<T>): Promise<T> {
  const slot = join(CODEX.dataDir(), `helper-${Math.floor(Math.random() * MAX_HELPERS)}`);
  return withMutex(slot, SLOT_WAIT_MS, () => runHelper(binary, work));
}
