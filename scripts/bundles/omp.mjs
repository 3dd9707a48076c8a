// proper-lockfile loads signal-exit, which listens for a dozen signals and replaces process.emit and process.reallyExit.
// In omp's process that changes how omp dies, and its only use is to remove a lock at exit. Ours needs no removing:
// the lock of a dead process is taken over at once.
const withoutExitHooks = {
  name: "without-exit-hooks",
  setup(build) {
    build.onResolve({ filter: /^signal-exit$/ }, ({ path }) => ({ path, namespace: "left-out" }));
    build.onLoad({ filter: /./, namespace: "left-out" }, () => ({ contents: "module.exports = () => {};" }));
  },
};

export default {
  dir: "plugins/omp-usage-limit-resume/dist",
  files: {
    // omp ignores a loose .mjs file in its extensions folder, and loads a .js file there as a module.
    "omp-usage-limit-resume.js": {
      entry: "src/omp/main.ts",
      format: "esm",
      banner: { js: 'import { createRequire } from "node:module";\nconst require = createRequire(import.meta.url);' },
      plugins: [withoutExitHooks],
    },
  },
};
