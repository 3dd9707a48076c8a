"use strict";
if (!process.getBuiltinModule) return require("./old-node.cjs");

// src/core/time.ts
var SECOND_MS = 1e3;
var MINUTE_MS = 60 * SECOND_MS;
var HOUR_MS = 60 * MINUTE_MS;
var DAY_MS = 24 * HOUR_MS;

// src/store/files.ts
var import_node_fs = require("fs");

// src/system/errors.ts
function errorText(error) {
  return (error instanceof Error ? error.message : String(error)).replace(/\s+/g, " ").slice(0, 300);
}

// src/store/files.ts
var FILE_MODE = 384;
function makeDir(dir) {
  (0, import_node_fs.mkdirSync)(dir, { recursive: true, mode: 448 });
}

// src/store/paths.ts
var homeDir = () => process.getBuiltinModule("node:os").homedir();
var isDisabled = () => process.env.AUTO_CONTINUE_DISABLE === "1";

// src/hosts/claude/info.ts
var import_node_path = require("path");

// src/hosts/claude/names.ts
var PLUGIN = "claude-auto-continue";
var PLUGIN_ID = `${PLUGIN}@codex-429-auto-continue`;
var GUARD_PLUGIN = "auto-continue-guard";
var GUARD_PLUGIN_ID = `${GUARD_PLUGIN}@codex-429-auto-continue`;
var WAKE_LEAD_IN = `The ${PLUGIN} plugin sent a message:`;

// src/hosts/claude/info.ts
var claudeHome = () => (0, import_node_path.resolve)(process.env.CLAUDE_CONFIG_DIR || (0, import_node_path.join)(homeDir(), ".claude"));
var CLAUDE = {
  id: "claude",
  name: "Claude Code",
  dataDir: () => (0, import_node_path.join)(claudeHome(), "plugin-data", PLUGIN),
  keepTasksMs: 7 * DAY_MS
};
var GUARDED_CLAUDE = {
  agent: CLAUDE,
  dataDir: () => (0, import_node_path.join)(claudeHome(), "plugin-data", GUARD_PLUGIN),
  polled: false
};

// src/hosts/claude/hooks/script.ts
var import_node_fs3 = require("fs");

// src/store/event-log.ts
var import_node_fs2 = require("fs");
var import_node_path2 = require("path");
var MAX_LOG_BYTES = 256 * 1024;
var logPaths = (dir) => [
  (0, import_node_path2.join)(dir, "events.1.jsonl"),
  (0, import_node_path2.join)(dir, "events.jsonl")
];
function appendEvent(dir, entry, atMs = Date.now()) {
  const [previous, current] = logPaths(dir);
  try {
    makeDir(dir);
    const line = JSON.stringify({ version: 1, at: new Date(atMs).toISOString(), ...entry });
    (0, import_node_fs2.appendFileSync)(current, `${line}
`, { mode: FILE_MODE });
    if ((0, import_node_fs2.statSync)(current).size > MAX_LOG_BYTES) (0, import_node_fs2.renameSync)(current, previous);
  } catch {
  }
}

// src/system/app.ts
var import_node_path3 = require("path");
var siblingPath = (name) => (0, import_node_path3.join)(__dirname, name);
var appScript = () => siblingPath("app.cjs");
var loadApp = () => require(appScript());

// src/hosts/claude/hooks/script.ts
async function runScript(plugin, hasNothingToDo, loadJobs = loadApp) {
  const [, , job = "", argument] = process.argv;
  try {
    const json = argument != null ? argument : new TextDecoder().decode((0, import_node_fs3.readFileSync)(0));
    if (isDisabled() || (hasNothingToDo == null ? void 0 : hasNothingToDo(job, json))) return;
    process.stdout.on("error", () => {
    });
    await loadJobs().runJob(job, json);
  } catch (error) {
    appendEvent(plugin.dataDir(), { event: "error", job, detail: errorText(error) });
    if (job === "watch") process.exitCode = 1;
  }
}

// src/entries/hooks.ts
var claudeGuardMain = () => void runScript(GUARDED_CLAUDE, void 0, () => require(siblingPath("jobs.cjs")));

// generated:claudeGuardMain
module.exports = claudeGuardMain();
