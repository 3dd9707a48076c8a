// Starts helpers. A helper is a short-lived `codex app-server` of our own, which gives access to the queue, goals and
// the quota. No task is ever loaded in it.

import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { createConnection, createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import * as v from "valibot";
import { MINUTE_MS, SECOND_MS } from "../../../core/time.ts";
import { readStored, removeTree, writeJson } from "../../../store/files.ts";
import { takeMutex } from "../../../store/lock.ts";
import { helperEnv } from "../../../system/app.ts";
import { errorCode, errorText } from "../../../system/errors.ts";
import { startProgram } from "../../../system/programs.ts";
import { sqliteHome } from "../config.ts";
import { CODEX, codexHome } from "../info.ts";
import { codexCommands } from "../process.ts";
import { Rpc, RpcError, readMessages } from "../rpc.ts";
import { handshake } from "./requests.ts";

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

// Lets watchers share a helper, because starting one costs ten times as much as a request. The watcher that starts it
// relays the requests of its guests: the other watchers that need one meanwhile. If sharing fails, each starts its own.

/** A guest that is silent for this long is disconnected, so that a hung watcher cannot keep the helper running. */
const GUEST_SILENCE_MS = MINUTE_MS;

/** Where a helper is shared. Only a watcher that would have started the same `kind` of helper may use it. */
const OfferSchema = v.object({ version: v.literal(1), address: v.string(), kind: v.string() });
const RequestSchema = v.object({ id: v.number(), method: v.string(), params: v.unknown() });

/** A `codex app-server` that is ready for requests. */
interface Helper {
  rpc: Rpc;
  stop(): Promise<void>;
}

/** A helper that other watchers can join. */
interface Sharing {
  hasGuests(): boolean;
  /** Takes no more guests, and resolves once the last has left. */
  end(): Promise<void>;
}

/** Relays a guest's request. Rejects if the helper does not answer, since the outcome is then unknown. */
async function answer(
  helper: Promise<Helper>,
  { id, method, params }: v.InferOutput<typeof RequestSchema>,
): Promise<object> {
  const { rpc, stop } = await helper;
  try {
    return { id, result: await rpc.request(method, params, v.unknown()) };
  } catch (error) {
    if (error instanceof RpcError) return { id, error: { code: error.code, message: error.reason } };
    // Stop a hung helper, so that it cannot carry out the request later, when the guest may have withdrawn it.
    await stop();
    throw error;
  }
}

function serve(guest: Socket, helper: Promise<Helper>): void {
  const hangUp = (): void => void guest.destroy();
  guest.on("error", hangUp).setTimeout(GUEST_SILENCE_MS, hangUp);
  const onMessage = (message: unknown): void => {
    if (v.is(RequestSchema, message))
      answer(helper, message).then((reply) => guest.write(`${JSON.stringify(reply)}\n`), hangUp);
  };
  readMessages(guest, onMessage, hangUp);
}

/** Offers a helper, which may still be starting, in the file `offerPath`. If that fails, it simply gets no guests. */
export async function share(offerPath: string, kind: string, helper: Promise<Helper>): Promise<Sharing> {
  const guests = new Set<Socket>();
  const server = createServer((guest) => {
    guests.add(guest.on("close", () => guests.delete(guest)));
    serve(guest, helper);
  }).on("error", () => {});
  const made = [offerPath];
  try {
    let address = `\\\\.\\pipe\\auto-continue-${crypto.randomUUID()}`;
    if (process.platform !== "win32") {
      // Put the socket in a private temporary folder, because our data folder's path can be too long for a socket.
      const dir = mkdtempSync(join(tmpdir(), "auto-continue-"));
      made.push(dir);
      address = join(dir, "helper");
    }
    await once(server.listen(address), "listening");
    writeJson(offerPath, { version: 1, address, kind });
  } catch {
    // Carry on unshared: the other watchers find no offer, and wait for a slot.
  }
  return {
    hasGuests: () => guests.size > 0,
    async end() {
      await new Promise((resolve) => server.close(resolve));
      await Promise.allSettled(made.map(async (path) => removeTree(path)));
    },
  };
}

/** Joins the helper that is offered in a file. Null if there is none of this kind, or it ends before it has answered. */
async function joinShared(offerPath: string, kind: string): Promise<Helper | null> {
  let socket: Socket | undefined;
  try {
    const offer = readStored(offerPath, OfferSchema);
    if (offer?.kind !== kind) return null;
    socket = createConnection(offer.address);
    const rpc = new Rpc((json) => socket?.write(`${json}\n`));
    const fail = (error: Error): void => rpc.fail(error);
    socket.on("error", fail).on("close", () => fail(new Error("the shared helper ended")));
    readMessages(socket, (message) => rpc.receive(message), fail);
    // Make a harmless request first. Its answer proves that the helper runs and will stay until we disconnect.
    await rpc.request("thread/loaded/list", {}, v.unknown());
    return { rpc, stop: async () => void socket?.destroy() };
  } catch {
    socket?.destroy();
    return null;
  }
}
