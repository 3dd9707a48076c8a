export default {
  dir: "plugins/claude-auto-continue/dist",
  files: {
    "main.cjs": { entry: "src/claude/main.ts" },
    // Claude Code loads this one itself, as an ES module with no Node around it.
    "module.mjs": { entry: "src/claude/module/register.ts", format: "esm", platform: "neutral" },
  },
};
