import { after, describe } from "node:test";
import { replaceEnv } from "./use-sandbox.ts";

/**
 * Runs one of the test files that share a process, as a suite, and resolves when its tests have ended. It then puts the
 * environment back, because a file may set a variable such as `TZ` as it loads.
 */
export async function runFile(name: string, load: () => Promise<unknown>): Promise<void> {
  const env = { ...process.env };
  await new Promise<void>((resolve) =>
    describe(name, async () => {
      // Register `after` last, so that the file's own hooks run before it, and also if the file cannot be loaded.
      await load().finally(() => after(() => resolve()));
    }),
  );
  replaceEnv(env);
}
