// What each plugin ships: its dist/ folder, and the entry point and esbuild options of each file in it.
// With `start`, the file calls only that export of its entry point, and exports the result. `isLarge` has it compacted.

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

export const TARGETS = [
  {
    dir: "plugins/codex-429-auto-continue/dist",
    files: {
      "hook.cjs": { entry: "src/entries/hooks.ts", start: "codexHook" },
      "auto-continue.cjs": { entry: "src/entries/auto-continue.ts" },
      "app.cjs": { entry: "src/entries/app.ts", start: "codexApp", isLarge: true },
      // V8 keeps all of a script in memory, and each task has a watcher. From app.cjs each would take 1 MiB more.
      "watcher.cjs": { entry: "src/hosts/codex/watcher.ts", start: "watchTask", isLarge: true },
      // The same for the phone's listener, which from app.cjs takes 2 MiB more.
      "listener.cjs": { entry: "src/entries/listener.ts", isLarge: true },
      "dashboard.js": { entry: "src/dashboard/client.ts", platform: "browser", format: "iife", target: "es2020" },
      "dashboard.css": { entry: "src/dashboard/style.css", platform: "browser", target: "safari15" },
    },
  },
  {
    dir: "plugins/codex-quota-guard/dist",
    files: {
      "hook.cjs": { entry: "src/entries/hooks.ts", start: "codexGuardHook" },
      "app.cjs": { entry: "src/entries/app.ts", start: "codexGuardApp", isLarge: true },
    },
  },
  {
    dir: "plugins/claude-auto-continue/dist",
    files: {
      "main.cjs": { entry: "src/entries/hooks.ts", start: "claudeMain" },
      "app.cjs": { entry: "src/entries/app.ts", start: "claudeApp", isLarge: true },
      // Claude Code loads this one itself, as an ES module with no Node around it.
      "module.mjs": { entry: "src/hosts/claude/module/register.ts", format: "esm", platform: "neutral" },
    },
  },
  {
    dir: "plugins/auto-continue-guard/dist",
    files: {
      "main.cjs": { entry: "src/entries/hooks.ts", start: "claudeGuardMain" },
      "app.cjs": { entry: "src/entries/app.ts", start: "claudeGuardApp", isLarge: true },
      // One of these jobs holds a turn for hours. From app.cjs it would take 2 MiB more.
      "jobs.cjs": { entry: "src/hosts/claude/guard/jobs.ts", isLarge: true },
      "module.mjs": { entry: "src/hosts/claude/guard/register.ts", format: "esm", platform: "neutral" },
    },
  },
  {
    dir: "plugins/omp-usage-limit-resume/dist",
    files: {
      // omp ignores a loose .mjs file in its extensions folder, and loads a .js file there as a module.
      "omp-usage-limit-resume.js": {
        entry: "src/entries/omp-extension.ts",
        isLarge: true,
        format: "esm",
        banner: { js: 'import { createRequire } from "node:module";\nconst require = createRequire(import.meta.url);' },
        plugins: [withoutExitHooks],
      },
    },
  },
];
