// Lets watchers share a helper, because starting one costs ten times as much as a request. The watcher that starts it
// relays the requests of its guests: the other watchers that need one meanwhile. If sharing fails, each starts its own.

import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { connect, createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as v from "valibot";
import { MINUTE_MS } from "../../../core/time.ts";
import { readStored, removeTree, writeJson } from "../../../store/files.ts";
import { Rpc, RpcError, readMessages } from "../rpc.ts";

/** A guest that is silent for this long is disconnected, so that a hung watcher cannot keep the helper running. */
const GUEST_SILENCE_MS = MINUTE_MS;

/** Where a helper is shared. Only a watcher that would have started the same `kind` of helper may use it. */
const OfferSchema = v.object({ version: v.literal(1), address: v.string(), kind: v.string() });
const RequestSchema = v.object({ id: v.number(), method: v.string(), params: v.unknown() });

/** A `codex app-server` that is ready for requests. */
export interface Helper {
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
export async function joinShared(offerPath: string, kind: string): Promise<Helper | null> {
  let socket: Socket | undefined;
  try {
    const offer = readStored(offerPath, OfferSchema);
    if (offer?.kind !== kind) return null;
    socket = connect(offer.address);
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
