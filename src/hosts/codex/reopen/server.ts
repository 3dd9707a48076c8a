// Starts the CLI's shared server for a reopened task, and stops it again. The server gives the environment of whoever
// started it to every later task, so one that cron has started must not be what the user's next terminal finds.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { pendingWait } from "../../../core/policy/state.ts";
import { MINUTE_MS, SECOND_MS } from "../../../core/time.ts";
import { systemClock } from "../../../runtime/clock.ts";
import { appendEvent } from "../../../store/event-log.ts";
import { listDir, readStored, removeTree, writeAtomically } from "../../../store/files.ts";
import { withMutex } from "../../../store/lock.ts";
import { readTaskRecord } from "../../../store/tasks.ts";
import { appScript, detachNode, isAlive } from "../../../system/app.ts";
import { errorText } from "../../../system/errors.ts";
import { listProcesses } from "../../../system/process-list.ts";
import { programOutput } from "../../../system/programs.ts";
import { type Connection, connectShared, controlSocketPath, loadedIn } from "../app-server/control-socket.ts";
import { CODEX, codexHome } from "../info.ts";
import type { CodexMemory } from "../memory.ts";
import { anyCodex, codexCommands } from "../process.ts";
import type { Rpc } from "../rpc.ts";
import { codexTaskDir } from "../task-files.ts";

/** The timeout for starting the server or loading a long transcript, on a machine that may have only just booted. */
export const SLOW_MS = 2 * MINUTE_MS;
const POLL_MS = 2 * SECOND_MS;
/** How many looks in a row must find the tasks at rest. A queued message can take 10 seconds to start. */
const RESTING_LOOKS = 10;

const PidSchema = v.object({ pid: v.number() });
/** `daemon start` prints a `pid` only if that very command has started the server. */
const StartedSchema = v.pipe(v.string(), v.parseJson(), PidSchema);
const ThreadSchema = v.object({
  thread: v.object({
    ephemeral: v.boolean(),
    parentThreadId: v.nullish(v.string()),
    status: v.object({ type: v.string() }),
  }),
});

/** The processes that we have started: the server, and the updater that Codex starts beside it if none runs. */
interface Started {
  pid: number;
  updaterPid: number | undefined;
  binary: string | null;
}

/** Has an empty file for each task that we have loaded since we started the server. */
const reopenedDir = (): string => join(CODEX.dataDir(), "reopened");

/** Runs `work` while no other process of ours starts the server, loads a task in it, or stops it. */
export const withServerMutex = <T>(work: () => Promise<T>): Promise<T> =>
  withMutex(join(CODEX.dataDir(), "stop-server"), 5 * SLOW_MS, work);

const updaterPid = (): number | undefined =>
  readStored(join(codexHome(), "app-server-daemon", "daemon-updater.pid"), PidSchema)?.pid;

const runDaemon = (action: string, binary: string | null, env: NodeJS.ProcessEnv = {}): Promise<string> =>
  programOutput([...(codexCommands(binary)[0] ?? ["codex"]), "app-server", "daemon", action], SLOW_MS, { env });

async function startServer({ host: { binary }, launch }: CodexMemory): Promise<Connection> {
  const updaterBefore = updaterPid();
  // Ignore a failure here, since the user may have started the server at the same moment. `connectShared` decides.
  const printed = await runDaemon("start", binary, launch?.path ? { PATH: launch.path } : {}).catch(() => "");
  const result = v.safeParse(StartedSchema, printed);
  if (result.success) {
    const updater = updaterPid();
    const started: Started = { ...result.output, updaterPid: updater === updaterBefore ? undefined : updater, binary };
    removeTree(reopenedDir());
    detachNode(appScript(), ["stop-server", JSON.stringify(started)], logError);
  }
  const connection = await connectShared(binary);
  if (!connection) throw new Error("codex app-server daemon start did not start a server");
  return connection;
}

/** Connects to the server in which a task is about to be reopened, and starts one if need be. Call it under the mutex. */
export async function serverFor(id: string, memory: CodexMemory): Promise<Connection> {
  const connection = (await connectShared(memory.host.binary).catch(() => null)) ?? (await startServer(memory));
  writeAtomically(join(reopenedDir(), id), "");
  return connection;
}

function logError(error: unknown): void {
  appendEvent(CODEX.dataDir(), { event: "error", job: "stop-server", detail: errorText(error) });
}

/** How many clients the server has besides this process. Codex does not say, and only Linux lists a socket's connections. */
function otherClients(): number | null {
  if (!existsSync("/proc/net/unix")) return null;
  const path = ` ${controlSocketPath()}`;
  const sockets = readFileSync("/proc/net/unix", "utf8").split("\n");
  // Subtract the listening socket and our own connection, which have the same path.
  const count = sockets.filter((line) => line.endsWith(path)).length - 2;
  return count < 0 ? null : count;
}

/** Whether a Codex other than a server runs on this machine. One that shows its list of tasks has none loaded. */
async function anyTerminalRuns(): Promise<boolean> {
  const processes = await listProcesses();
  const { pids } = anyCodex(processes, null);
  return processes.some(({ pid, commandLine }) => pids.includes(pid) && !commandLine.includes(" app-server"));
}

/** `taken` is a server in which the user has opened a task, or that remote control can reach. */
type Use = "taken" | "busy" | "attached" | "unused";

async function useOf(rpc: Rpc): Promise<Use> {
  const remote = await rpc.request("remoteControl/status/read", undefined, v.object({ status: v.string() }));
  if (remote.status !== "disabled") return "taken";
  const loaded = await loadedIn(rpc);
  const reopened = listDir(reopenedDir());
  let busy = false;
  for (const threadId of loaded) {
    const { thread } = await rpc.request("thread/read", { threadId }, ThreadSchema);
    if (!thread.ephemeral && !thread.parentThreadId && !reopened.includes(threadId)) return "taken";
    const policy = readTaskRecord(codexTaskDir(threadId))?.policy;
    const commands = await rpc.request(
      "thread/backgroundTerminals/list",
      { threadId },
      v.object({ data: v.array(v.unknown()) }),
    );
    busy ||= thread.status.type === "active" || commands.data.length > 0 || !!(policy && pendingWait(policy));
  }
  if (busy) return "busy";
  const clients = otherClients();
  if (clients !== null) return clients > 0 ? "attached" : "unused";
  // Codex unloads a task a minute after it has come to rest with no client, so a loaded one may have a client.
  return loaded.length > 0 || (await anyTerminalRuns()) ? "busy" : "unused";
}

/** Stops the server, and our updater, which would give its own environment to any server that it restarts. */
async function stopServer({ binary, updaterPid }: Started): Promise<void> {
  await runDaemon("stop", binary);
  const updater = (await listProcesses()).find(({ pid }) => pid === updaterPid);
  if (updater?.commandLine.includes("pid-update-loop")) process.kill(updater.pid);
  for (const id of listDir(reopenedDir())) appendEvent(codexTaskDir(id), { event: "background-stopped" });
}

/** Stops a server that we have started once nothing uses it. One that the user is seen to use is left to them for good. */
export async function stopWhenUnused(json: string): Promise<void> {
  const started: Started = JSON.parse(json);
  const connection = await connectShared(started.binary).catch(logError);
  if (!connection) return;
  // Check both the connection and the pid, so that a server that has replaced ours is never stopped.
  const isOurs = (): boolean => connection.isOpen() && isAlive(started.pid);
  // Count a failed request as "busy". One fails if its task has just been unloaded, or the machine has slept.
  const look = (): Promise<Use> => useOf(connection.rpc).catch(() => "busy");
  const stopIfUnused = async (): Promise<void> => {
    if ((await look()) === "unused" && isOurs()) await stopServer(started);
  };
  try {
    for (let last: Use = "busy", looks = 0; isOurs(); await systemClock.sleep(POLL_MS)) {
      const use = await look();
      looks = use === last ? looks + 1 : 1;
      last = use;
      if (use === "taken" || (use === "attached" && looks >= RESTING_LOOKS)) return;
      if (use === "unused" && looks >= RESTING_LOOKS) await withServerMutex(stopIfUnused);
    }
  } catch (error) {
    logError(error);
  } finally {
    connection.close();
  }
}
