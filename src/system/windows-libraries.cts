// Only Windows needs these libraries, and loading them would delay the start of every headless run. This file is CommonJS,
// since an `import` cannot be put off until it is needed.
export = {
  crossSpawn: (): typeof import("cross-spawn") => require("cross-spawn"),
  readCmdShim: (): typeof import("read-cmd-shim") => require("read-cmd-shim"),
  which: (): typeof import("which") => require("which"),
};
