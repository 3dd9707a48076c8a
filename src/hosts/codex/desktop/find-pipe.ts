import { readdirSync } from "node:fs";
import { pipeListens, withPipe } from "./pipe.ts";
import { listTools, MESSAGE_TOOL } from "./tools.ts";

/** Windows has one folder for every program's pipes. Elsewhere Desktop has a folder of its own for its sockets. */
const PIPE_NAME = process.platform === "win32" ? /^codex-(app-tools|browser-use)-/ : /\.sock$/;

function namesIn(dir: string): string[] {
  try {
    return readdirSync(dir);
  } catch {
    return [];
  }
}

async function isAppToolsPipe(path: string): Promise<boolean> {
  // On macOS Desktop refuses us with no answer, so there the connection is all that can be seen.
  if (process.platform === "darwin") return (await pipeListens(path)) === true;
  const tools = await withPipe(path, listTools).catch(() => []);
  return tools.some(({ name }) => name === MESSAGE_TOOL);
}

/** The pipe of a Desktop that has restarted, which gets a new name beside the old one. Null unless exactly one fits. */
export async function findNewPipe(oldPath: string): Promise<string | null> {
  // node:path would take `\\.\pipe\name` for the root of a share.
  const dir = oldPath.replace(/[^\\/]*$/, "");
  const candidates = namesIn(dir).flatMap((name) =>
    PIPE_NAME.test(name) && dir + name !== oldPath ? [dir + name] : [],
  );
  const fits = await Promise.all(candidates.map(isAppToolsPipe));
  const [found = null, another] = candidates.filter((_, index) => fits[index]);
  return another ? null : found;
}
