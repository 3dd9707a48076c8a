// What each plugin ships: its dist/ folder, and the entry point and esbuild options of each file in it.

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
      "hook.cjs": { entry: "src/hosts/codex/hook/main.ts" },
      "lazy-handlers.cjs": { entry: "src/hosts/codex/hook/lazy-handlers.ts" },
      "watcher.cjs": { entry: "src/hosts/codex/watcher/main.ts", staysInMemory: true },
      "supervisor.cjs": { entry: "src/hosts/codex/supervisor.ts" },
      "chat.cjs": { entry: "src/cli/chat.ts" },
      "auto-continue.cjs": { entry: "src/cli/entry.ts" },
      "commands.cjs": { entry: "src/cli/main.ts" },
      "run.cjs": { entry: "src/cli/headless/main.ts" },
      "run-loop.cjs": { entry: "src/cli/headless/supervise.ts" },
      "dashboard.js": { entry: "src/cli/dashboard/client.ts", platform: "browser", format: "iife", target: "es2020" },
      "dashboard.css": { entry: "src/cli/dashboard/style.css", platform: "browser", target: "safari15" },
    },
  },
  {
    dir: "plugins/codex-quota-guard/dist",
    files: {
      "hook.cjs": { entry: "src/guard/hook.ts" },
      "enforce.cjs": { entry: "src/guard/enforce.ts" },
      "observer.cjs": { entry: "src/guard/observer.ts" },
      "chat.cjs": { entry: "src/cli/chat.ts" },
    },
  },
  {
    dir: "plugins/claude-auto-continue/dist",
    files: {
      "main.cjs": { entry: "src/hosts/claude/main.ts" },
      "chat.cjs": { entry: "src/cli/chat.ts" },
      // Claude Code loads this one itself, as an ES module with no Node around it.
      "module.mjs": { entry: "src/hosts/claude/module/register.ts", format: "esm", platform: "neutral" },
    },
  },
  {
    dir: "plugins/omp-usage-limit-resume/dist",
    files: {
      // omp ignores a loose .mjs file in its extensions folder, and loads a .js file there as a module.
      "omp-usage-limit-resume.js": {
        entry: "src/cli/omp-main.ts",
        format: "esm",
        banner: { js: 'import { createRequire } from "node:module";\nconst require = createRequire(import.meta.url);' },
        plugins: [withoutExitHooks],
      },
    },
  },
];
