import { once } from "node:events";
import { connect } from "node:net";
import { SECOND_MS } from "../../../core/time.ts";
import { errorCode, errorText } from "../../../system/errors.ts";
import { Rpc } from "../rpc.ts";
import { encodeFrame, frameDecoder } from "./frames.ts";

const PROBE_TIMEOUT_MS = 2 * SECOND_MS;

/** Runs `work` over one connection to Desktop's app-tools pipe. */
export async function withPipe<T>(path: string, work: (rpc: Rpc) => Promise<T>): Promise<T> {
  const socket = connect(path);
  const rpc = new Rpc((json) => socket.write(encodeFrame(json)));
  const decode = frameDecoder();
  socket.on("data", (chunk: Buffer) => {
    try {
      for (const message of decode(chunk)) rpc.receiveText(message);
    } catch (error) {
      socket.destroy(new Error(errorText(error)));
    }
  });
  socket.on("error", (error) => rpc.fail(error));
  socket.on("close", () => rpc.fail(new Error("Desktop closed the pipe")));
  return work(rpc).finally(() => socket.destroy());
}

/** Whether a Desktop listens on the pipe, even one that will refuse us. Null when the attempt shows neither. */
export async function pipeListens(path: string): Promise<boolean | null> {
  const socket = connect(path).on("error", () => {});
  try {
    await once(socket, "connect", { signal: AbortSignal.timeout(PROBE_TIMEOUT_MS) });
    return true;
  } catch (error) {
    return errorCode(error) === "ENOENT" || errorCode(error) === "ECONNREFUSED" ? false : null;
  } finally {
    socket.destroy();
  }
}
