import { mkdirSync } from "node:fs";
import { createSandbox, REPO } from "./sandbox.ts";

// The bundles find each other through `__dirname`. Source that a test imports has no bundle beside it.
globalThis.__dirname ??= REPO;

/** Makes a sandbox for one test. Its Codex home exists and is empty. */
export function sandboxFor(t) {
  const sandbox = createSandbox();
  mkdirSync(sandbox.env.CODEX_HOME);
  t.after(sandbox.close);
  return sandbox;
}

/** Makes `env` this process's whole environment. */
export function replaceEnv(env) {
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
}

/** Has this process live in a sandbox for one test, so that source called directly stays inside. */
export function enter(t, sandbox) {
  const outside = { ...process.env };
  replaceEnv(sandbox.env);
  t.after(() => replaceEnv(outside));
  return sandbox;
}

export const enterSandbox = (t) => enter(t, sandboxFor(t));
