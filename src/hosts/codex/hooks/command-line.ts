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
