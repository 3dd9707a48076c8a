import { describe } from "node:test";
import { replaceEnv } from "./use-sandbox.ts";

/**
 * Runs one of the test files that share a process, as a suite, and resolves when its tests have ended. It then puts the
 * environment back, because a file may set a variable such as `TZ` as it loads. `load` has to be synchronous, since
 * Node 24 applies a name pattern to the tests that a suite has when `describe` returns.
 */
export async function runFile(name: string, load: () => void): Promise<void> {
  const env = { ...process.env };
  await describe(name, load);
  replaceEnv(env);
}
