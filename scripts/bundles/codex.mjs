export default {
  dir: "plugins/codex-429-auto-continue/dist",
  files: {
    "hook.cjs": { entry: "src/codex/hook/main.ts" },
    "gate.cjs": { entry: "src/codex/hook/gate.ts" },
    "watcher.cjs": { entry: "src/codex/watcher/main.ts" },
    "chat.cjs": { entry: "src/cli/chat.ts" },
    "auto-continue.cjs": { entry: "src/cli/main.ts" },
    "dashboard.js": { entry: "src/cli/dashboard/client.ts", platform: "browser", format: "iife", target: "es2020" },
    "dashboard.css": { entry: "src/cli/dashboard/style.css", platform: "browser", target: "safari15" },
  },
};
