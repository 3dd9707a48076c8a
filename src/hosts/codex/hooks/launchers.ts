// How Codex starts our hook: the command lines in `hooks.json`, and the scripts that find a Node for `hook.cjs`. The
// bundler writes the scripts beside it, and their argument is the hook's event. With no Node at all, they say so when a
// task starts, and the POSIX one also in answer to `auto-continue doctor`. They never block a prompt, since that could
// end a running turn.

import { describeUnusableNode } from "../../../messages/doctor.ts";
import { hookOutput } from "./run.ts";

/**
 * The command lines of a Codex hook. Each runs `hook.cjs` with Desktop's own Node or else the one on PATH, without the
 * project's `NODE_OPTIONS`, and never with a `node` from the working folder.
 *
 * `dist` is the bundles' folder, for a hook outside a plugin. A plugin's hook reads `PLUGIN_ROOT` from its environment
 * instead of having Codex paste it into the line, where a shell would act on a `$` or a quote in the path.
 *
 * Codex blocks the user's prompt if a hook exits with 2 and gives a reason on stderr, as `sh` does for a script that it
 * cannot open. So the POSIX line discards stderr, and the Windows line turns every failure into exit code 1.
 *
 * On Windows, Codex gives the one line to PowerShell or, failing that, to cmd. For PowerShell everything from `#` on is
 * a comment. For cmd everything before `&` is one unknown command, whose complaint goes to `nul`; so that part must have
 * no `&`, `|`, `<` or `>`. PowerShell starts Node itself, since policy may forbid a script file and a batch file would
 * cost a process.
 */
export function hookCommands(event: string, dist?: string): { command: string; commandWindows: string } {
  const windowsFolder = (root: string): string => (dist ?? `${root}/dist`).replaceAll("/", "\\");
  const [inPowerShell, inCmd] = [windowsFolder("$env:PLUGIN_ROOT"), windowsFolder("%PLUGIN_ROOT%")];
  const runNode = `. $node "${inPowerShell}\\hook.cjs"; if ($LASTEXITCODE) { exit 1 }; exit 0`;
  const powerShell = [
    "$env:NODE_OPTIONS=$null",
    "$env:PATH=$env:PATH -split ';' -match '^(\\w:)?[\\\\/]' -join ';'",
    `foreach ($node in $env:CODEX_MCP_NODE_PATH,'node') { if ($node) { try { ${runNode} } catch {} } }`,
    `. "${inPowerShell}\\launch.cmd" ${event}`,
  ].join("; ");
  return {
    command: `exec /bin/sh "${dist ?? "$PLUGIN_ROOT/dist"}/launch.sh" ${event} 2>/dev/null`,
    commandWindows: `${powerShell} # 2>nul & "${inCmd}\\launch.cmd" ${event}`,
  };
}

const WARNING = hookOutput({ systemMessage: describeUnusableNode(null) });

// The POSIX launcher. It uses `exec`, so that Codex stays the hook's parent, which is how the watcher finds Codex.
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

// The Windows launcher. It has no labels, which cmd can miss in a file with LF line ends, and never reads the prompt,
// which cmd could take for commands.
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
