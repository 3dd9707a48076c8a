// Has Node keep V8's compiled code of each `app.cjs` beside this file, as `NODE_COMPILE_CACHE` does from Node 22 on.
// `npm test` starts the bundles hundreds of times, and compiling is a third of each start. It preloads a copy of this
// file from a temporary folder. The suites on real hosts do without it.
const { existsSync, readFileSync, renameSync, statSync, writeFileSync } = require("node:fs");
const { createRequire, wrap } = require("node:module");
const { basename, dirname, join } = require("node:path");
const { Script } = require("node:vm");

const loadAsUsual = require.extensions[".js"];

/** Saves the code as the process ends, by when V8 has also compiled the functions that it called. */
function saveAtExit(script, path) {
  process.on("exit", () => {
    if (!existsSync(__dirname)) return;
    writeFileSync(`${path}.${process.pid}`, script.createCachedData());
    renameSync(`${path}.${process.pid}`, path);
  });
}

require.extensions[".js"] = (module, filename) => {
  if (basename(filename) !== "app.cjs") return loadAsUsual(module, filename);
  // Name the cache after the very file, because V8 checks only the length of the source.
  const { dev, ino, ctimeMs } = statSync(filename);
  const path = join(__dirname, `${dev}-${ino}-${ctimeMs}.code`);
  const cachedData = existsSync(path) ? readFileSync(path) : undefined;
  const script = new Script(wrap(readFileSync(filename, "utf8")), { filename, cachedData });
  if (!cachedData) saveAtExit(script, path);
  script.runInThisContext()(module.exports, createRequire(filename), module, filename, dirname(filename));
};
