export default {
  dir: "plugins/codex-429-auto-continue/dist",
  files: {
    "hook.cjs": { entry: "src/codex/hook/main.ts" },
    "gate.cjs": { entry: "src/codex/hook/gate.ts" },
    "watcher.cjs": { entry: "src/codex/watcher/main.ts", external: ["bufferutil", "utf-8-validate"] },
  },
};
