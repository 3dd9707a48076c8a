// Loads the libraries that only Windows needs on first use, so that they do not delay the start of every headless run.
// This file is CommonJS, because an `import` cannot be put off in this way.
export = {
  crossSpawn: (): typeof import("cross-spawn") => require("cross-spawn"),
  readCmdShim: (): typeof import("read-cmd-shim") => require("read-cmd-shim"),
  which: (): typeof import("which") => require("which"),
};
