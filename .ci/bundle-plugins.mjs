// The esbuild plugins that every bundle is built with. They leave out code that a bundle would carry and never run.
import { join } from "node:path";

/** Lets esbuild leave out a file of which a bundle uses nothing, even if that file computes something as it loads. */
const withoutSideEffects = {
  name: "without-side-effects",
  setup(builder) {
    // None of our own files is imported for what it does as it loads.
    builder.onResolve({ filter: /^\..*\.ts$/ }, ({ path, resolveDir }) => ({
      path: join(resolveDir, path),
      sideEffects: false,
    }));
    // jsonc-parser builds tables for its formatter as it loads, although only the `config` command ever formats.
    builder.onResolve({ filter: /^\.\/(impl\/)?(edit|format|string-intern)/ }, ({ path, resolveDir }) =>
      resolveDir.includes("jsonc-parser")
        ? { path: join(resolveDir, path.replace(/(\.js)?$/, ".js")), sideEffects: false }
        : undefined,
    );
  },
};

/** Provides the modules that exist only in the bundles. */
const generated = {
  name: "generated",
  setup(builder) {
    const generate = (path, contents) => ({ path, namespace: "generated", pluginData: contents });
    // The entry point of a file that has a `start`.
    builder.onResolve({ filter: /^start:/ }, ({ path }) => {
      const [, entry, start] = path.split(":");
      return generate(start, `import { ${start} } from "./${entry}"; module.exports = ${start}();`);
    });
    // The proxy agents log through `debug`. Node's `debuglog` is called in the same way.
    builder.onResolve({ filter: /^debug$/ }, ({ path }) =>
      generate(path, 'export { debuglog as default } from "node:util";'),
    );
    // Make `ws` load these three on first use, which never comes on a local socket without compression. They would stay
    // in the memory of each watcher that has sent a continuation.
    builder.onResolve({ filter: /^(https|tls|zlib)$/ }, ({ path, importer }) =>
      /node_modules.ws.lib/.test(importer)
        ? generate(path, `module.exports = new Proxy({}, { get: (_, name) => require("node:${path}")[name] });`)
        : undefined,
    );
    builder.onLoad({ filter: /./, namespace: "generated" }, ({ pluginData }) => ({
      contents: pluginData,
      resolveDir: process.cwd(),
    }));
  },
};

export const PLUGINS = [withoutSideEffects, generated];
