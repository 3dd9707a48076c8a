// Loads the libraries that only Windows needs on first use, so that they do not delay the start of every headless run.
// This file is CommonJS, because an `import` cannot be put off in this way.
export = {
  crossSpawn: (): typeof import("cross-spawn") => require("cross-spawn"),
  /** `sync` returns the path, relative to the shim, that one of npm's shims runs. It throws for any other file. */
  readCmdShim: (): { sync(path: string): string } => require("read-cmd-shim"),
  which: (): typeof import("which") => require("which"),
};
