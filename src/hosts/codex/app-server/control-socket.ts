// Connects to the CLI's shared app server, which runs the tasks of Codex's terminals, over its control socket.

import { once } from "node:events";
import { realpathSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { Duplex } from "node:stream";
import * as v from "valibot";
import { SECOND_MS } from "../../../core/time.ts";
import { listDir } from "../../../store/files.ts";
import { startProgram } from "../../../system/programs.ts";
import { codexHome } from "../info.ts";
import { codexCommands } from "../process.ts";
import { Rpc } from "../rpc.ts";
import { handshake } from "./requests.ts";

const SOCKET_NAME = "app-server-control.sock";
const OPEN_TIMEOUT_MS = 5 * SECOND_MS;

const controlDir = (): string => join(codexHome(), "app-server-control");

/** Opens the socket through `codex app-server proxy`, because on Windows Node cannot open a Unix socket itself. */
export function proxyStream(binary: string | null): Duplex {
  const codex = codexCommands(binary)[0] ?? ["codex"];
  const child = startProgram([...codex, "app-server", "proxy"], { stdio: ["pipe", "pipe", "ignore"] });
  const stream = Duplex.from({ readable: child.stdout, writable: child.stdin });
  child.on("error", (error) => stream.destroy(error));
  return stream.on("close", () => child.kill());
}

/** Resolves the link to the socket, because the link's path can be longer than a socket address may be. */
export const controlSocketPath = (): string => realpathSync(join(controlDir(), SOCKET_NAME));

const directStream = (): Duplex => connect(controlSocketPath());

type OpenStream = (binary: string | null) => Duplex;

/** An open connection to the CLI's shared app server. */
export interface Connection {
  rpc: Rpc;
  isOpen(): boolean;
  close(): void;
}

/** Connects to the CLI's shared app server. Resolves to null if there is no socket, and rejects if that is dead. */
export async function connectShared(
  binary: string | null,
  openStream: OpenStream = process.platform === "win32" ? proxyStream : directStream,
): Promise<Connection | null> {
  if (!listDir(controlDir()).includes(SOCKET_NAME)) return null;
  // Import `ws` only now: it loads Node's HTTP and TLS modules, and most watchers never connect.
  const { default: WebSocket } = await import("ws");
  const stream = openStream(binary);
  const socket = new WebSocket("ws://localhost/", {
    createConnection: () => stream as never,
    perMessageDeflate: false,
  });
  const rpc = new Rpc((json) => socket.send(json));
  socket.on("message", (data) => rpc.receiveText(data.toString()));
  socket.on("error", (error) => rpc.fail(error));
  socket.on("close", () => rpc.fail(new Error("the control socket closed")));
  const close = (): void => {
    socket.terminate();
    stream.destroy();
  };
  try {
    await once(socket, "open", { signal: AbortSignal.timeout(OPEN_TIMEOUT_MS) });
    await handshake(rpc);
    return { rpc, isOpen: () => socket.readyState === WebSocket.OPEN, close };
  } catch (error) {
    close();
    throw error;
  }
}

/** The ids of the tasks that a server has loaded. */
export const loadedIn = async (rpc: Rpc): Promise<string[]> =>
  (await rpc.request("thread/loaded/list", {}, v.object({ data: v.array(v.string()) }))).data;

/** Whether a server has a task loaded. */
export const hasLoaded = async (rpc: Rpc, taskId: string): Promise<boolean> => (await loadedIn(rpc)).includes(taskId);

/**
 * Runs `work` against the CLI's shared app server, if that has the task loaded. Resolves to null if there is no such
 * server or the task is not its own.
 */
export async function withOwningServer<T>(
  taskId: string,
  binary: string | null,
  work: (rpc: Rpc) => Promise<T>,
  openStream?: OpenStream,
): Promise<T | null> {
  const connection = await connectShared(binary, openStream);
  try {
    return connection && (await hasLoaded(connection.rpc, taskId)) ? await work(connection.rpc) : null;
  } finally {
    connection?.close();
  }
}

/** Whether the CLI's shared app server can be reached and has the task loaded. */
export const isInSharedServer = async (taskId: string, binary: string | null): Promise<boolean> =>
  (await withOwningServer(taskId, binary, async () => true).catch(() => null)) === true;
