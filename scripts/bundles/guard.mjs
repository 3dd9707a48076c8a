export default {
  dir: "plugins/codex-quota-guard/dist",
  files: {
    "hook.cjs": { entry: "src/guard/hook.ts" },
    "enforce.cjs": { entry: "src/guard/enforce.ts" },
    "observer.cjs": { entry: "src/guard/observer.ts" },
    "chat.cjs": { entry: "src/cli/chat.ts" },
  },
};
