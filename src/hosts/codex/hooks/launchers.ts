// The scripts that find a Node for `hook.cjs`. The bundler writes them beside it. Their argument is the hook's event.
// With no Node at all, they say so when a task starts, and the POSIX one also in answer to `auto-continue doctor`.
// They never block a prompt, since that could end a running turn.

import { describeUnusableNode } from "../../../messages/doctor.ts";
import { hookOutput } from "./output.ts";

const WARNING = hookOutput({ systemMessage: describeUnusableNode(null) });

// With exec, Codex stays the hook's parent, which is how the watcher finds it.
const SH = `# Runs the hook with Codex Desktop's own Node, or else the one on PATH.
[ "$AUTO_CONTINUE_DISABLE" = 1 ] && exit 0
# The project's options are not for us, and nothing in its folder may pass for node.
unset NODE_OPTIONS
cd /
for node in "$CODEX_MCP_NODE_PATH" node; do
  command -v "$node" >/dev/null && exec "$node" "\${0%/*}/hook.cjs"
done

read -r input
case "$1 $input" in
  SessionStart* | *'"prompt":"auto-continue doctor"'* | *'"prompt":"auto-continue doctor\\n"'*) printf '%s' '${WARNING}' ;;
esac
`;

// It has no labels, which cmd can miss in a file with LF line ends. It never reads the prompt, which cmd could take for
// commands.
const CMD = `@echo off
rem Runs the hook with Codex Desktop's own Node, or else the one on PATH.
if "%AUTO_CONTINUE_DISABLE%"=="1" exit /b 0
setlocal DisableDelayedExpansion
rem The project's options are not for us, and nothing in its folder may pass for node.
set "NODE_OPTIONS="
set "hook=%~dp0hook.cjs"
cd /d "%SystemRoot%"
set "node="
for %%n in (node.cmd node.exe) do if not "%%~$PATH:n"=="" set "node=%%~$PATH:n"
if defined CODEX_MCP_NODE_PATH if exist "%CODEX_MCP_NODE_PATH%" set "node=%CODEX_MCP_NODE_PATH%"
if defined node "%node%" "%hook%"
if defined node if not "%errorlevel%"=="0" exit /b 1
if defined node exit /b 0

if "%1"=="SessionStart" echo ${WARNING}
exit /b 0
`;

/** Each launcher's text, by file name. */
export const LAUNCHERS = { "launch.sh": SH, "launch.cmd": CMD };
