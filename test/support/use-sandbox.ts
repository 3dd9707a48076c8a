import { mkdirSync } from "node:fs";
import { createSandbox } from "./sandbox.ts";

/** Makes a sandbox for one test. Its Codex home exists and is empty. */
export function sandboxFor(t) {
  const sandbox = createSandbox();
  mkdirSync(sandbox.env.CODEX_HOME);
  t.after(sandbox.close);
  return sandbox;
}

/** Like `sandboxFor`, and this process lives in it too, so that source called directly stays inside. */
export function enterSandbox(t) {
  const sandbox = sandboxFor(t);
  const outside = { ...process.env };
  const become = (env) => {
    for (const name of Object.keys(process.env)) delete process.env[name];
    Object.assign(process.env, env);
  };
  become(sandbox.env);
  t.after(() => become(outside));
  return sandbox;
}
