// Each plugin's `app.cjs` holds all its code but the hooks' common paths and Codex's watcher. A hook loads it when it has
// real work to do, and every other detached process is `node app.cjs <job>`.
import { join } from "node:path";

/** A file that is installed beside the running bundle. */
export const siblingPath = (name: string): string => join(__dirname, name);

/** The path of this plugin's `app.cjs`. */
export const appScript = (): string => siblingPath("app.cjs");

/** Loads `app.cjs`, and returns its exports. That takes as long again as starting Node. */
export const loadApp = <Exports>(): Exports => require(appScript());
