// What the drivers need when they run on Windows Node under Wine, where test/windows/run.mjs starts them.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

/**
 * Null outside Wine. `codex` is the folder with Windows Codex's package, `powerShell` the one with PowerShell 7, and
 * `standIns` the one with the stand-in for `powershell.exe`.
 */
export const WINE = JSON.parse(process.env.TEST_WINE ?? "null");

const programName = (command) => /^\w:.*?([^\\]+?\.exe)/i.exec(command)?.[1].toLowerCase();

/** The command lines of this prefix's Windows processes, oldest first, as Linux sees them. */
function commandLines() {
  const read = (pid, name) => readFileSync(`Z:\\proc\\${pid}\\${name}`, "utf8");
  const prefixOf = (pid) => /(?:^|\0)WINEPREFIX=([^\0]*)/.exec(read(pid, "environ"))?.[1];
  const ours = prefixOf("self");
  return readdirSync("Z:\\proc")
    .filter((name) => /^\d+$/.test(name))
    .flatMap((pid) => {
      try {
        const command = read(pid, "cmdline").replaceAll("\0", " ").trim();
        if (!programName(command) || /\\(conhost|wmic)\.exe/.test(command) || prefixOf(pid) !== ours) return [];
        return [{ command, startedAt: Number(read(pid, "stat").split(") ").at(-1).split(" ")[19]) }];
      } catch {
        // It has ended.
        return [];
      }
    })
    .sort((a, b) => a.startedAt - b.startedAt)
    .map(({ command }) => command);
}

/**
 * The process table, with the columns of `Win32_Process`. Wine's `wmic` gives no command lines, and Linux no Windows
 * process ids, so the two lists are paired by program in order of creation. That holds only if no process started or ended
 * meanwhile; otherwise both are read again.
 */
export function wineProcessTable() {
  const query = ["process", "get", "ExecutablePath,Name,ParentProcessId,ProcessId"];
  for (;;) {
    const commands = commandLines();
    const table = execFileSync("C:\\windows\\system32\\wbem\\wmic.exe", query, { encoding: "utf16le" });
    if (String(commands) !== String(commandLines())) continue;
    return [...table.matchAll(/^(\w:.*?\.exe)? +(\S+) +(\d+) +(\d+)/gim)].map(
      ([, ExecutablePath = null, Name, parent, pid]) => {
        const at = commands.findIndex((command) => programName(command) === Name.toLowerCase());
        const CommandLine = at < 0 ? null : commands.splice(at, 1)[0];
        return { ProcessId: Number(pid), ParentProcessId: Number(parent), Name, ExecutablePath, CommandLine };
      },
    );
  }
}

/**
 * The processes that tests have started. Under Wine one test runs at a time, so they all belong to its sandbox. `wmic` is
 * among them, because it stays suspended if the stand-in for `powershell.exe` is killed just as it starts one.
 */
export const wineTestProcesses = () =>
  wineProcessTable()
    .filter(({ Name }) => /^(node|codex|pwsh|cmd|wmic)\.exe$/i.test(Name))
    .map(({ ProcessId, CommandLine }) => ({ pid: ProcessId, command: CommandLine ?? "" }));
