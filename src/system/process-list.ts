// Lists the machine's processes: from `/proc` on Linux, through PowerShell on Windows, and through `ps` elsewhere.

import { existsSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { isAbsolute } from "node:path";
import { unescape as unescapePercents } from "node:querystring";
import * as v from "valibot";
import { SECOND_MS } from "../core/time.ts";
import { findProgram, powerShellCall, programOutput } from "./programs.ts";

/** A running process. `program` is its executable's path, or its bare name where the path is hidden from us. */
export interface ProcessInfo {
  pid: number;
  parentPid: number;
  program: string;
  commandLine: string;
}

/**
 * Prints the process table as JSON. Non-ASCII characters are escaped, so that the console's code page does not matter. It
 * uses only what Constrained Language Mode allows.
 */
export const WINDOWS_QUERY = [
  "$p = @(Get-CimInstance Win32_Process | Select-Object ProcessId, ParentProcessId, Name, ExecutablePath, CommandLine)",
  "$parts = (ConvertTo-Json $p -Compress) -csplit '([^ -~])'",
  "-join @(foreach ($s in $parts) { if ($s -cmatch '[^ -~]') { '\\u{0:x4}' -f [int][char]$s } else { $s } })",
].join("; ");

const WindowsTableSchema = v.array(
  v.object({
    ProcessId: v.number(),
    ParentProcessId: v.number(),
    Name: v.nullable(v.string(), ""),
    ExecutablePath: v.nullable(v.string()),
    CommandLine: v.nullable(v.string(), ""),
  }),
);

const TIMEOUT_MS = 20 * SECOND_MS;

/** Reads what `WINDOWS_QUERY` prints. */
export function parseWindowsTable(json: string): ProcessInfo[] {
  return v.parse(WindowsTableSchema, JSON.parse(json)).map((row) => ({
    pid: row.ProcessId,
    parentPid: row.ParentProcessId,
    program: row.ExecutablePath ?? row.Name,
    commandLine: row.CommandLine,
  }));
}

function fromProc(pid: string): ProcessInfo[] {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
    const parentPid = Number(stat.slice(stat.lastIndexOf(")")).split(" ")[2]);
    const program = readlinkSync(`/proc/${pid}/exe`).replace(/ \(deleted\)$/, "");
    const commandLine = readFileSync(`/proc/${pid}/cmdline`, "utf8").replaceAll("\0", " ");
    return [{ pid: Number(pid), parentPid, program, commandLine }];
  } catch {
    // Skip a process that has ended, or that belongs to another user.
    return [];
  }
}

/** Asks `lsof` for each process's executable, and returns the paths by pid. Those that it cannot see are left out. */
async function executablesOf(pids: number[]): Promise<Map<number, string>> {
  // Fall back to /usr/sbin, which an app's PATH on macOS may lack. Accept exit code 1, which `lsof` gives if one of the
  // processes has ended or is another user's.
  const command = [
    findProgram("lsof") ?? "/usr/sbin/lsof",
    "-w",
    "-n",
    "-a",
    "-d",
    "txt",
    "-F",
    "fn",
    "-p",
    pids.join(),
  ];
  const options = { env: { LC_ALL: "C" }, exitCodes: [0, 1] };
  const output = pids.length > 0 ? await programOutput(command, TIMEOUT_MS, options).catch(() => "") : "";
  // A process's first file is its executable. In the C locale, each byte that is not ASCII is written as `\xe7`.
  const decoded = (name: string): string => unescapePercents(name.replaceAll("%", "%25").replaceAll("\\x", "%"));
  const files = [...output.matchAll(/^p(\d+)\nftxt\nn(.*)$/gm)];
  return new Map(files.map(([, pid, name = ""]) => [Number(pid), decoded(name)]));
}

const isRealPath = (program: string): boolean => isAbsolute(program) && existsSync(program);

/**
 * Lists the processes with `ps`. It runs once for `args` and once for `comm`, because both can hold spaces and so must
 * end the line.
 */
export async function listWithPs(): Promise<ProcessInfo[]> {
  const column = async (name: string): Promise<RegExpExecArray[]> => [
    ...(await programOutput(["ps", "-A", "-ww", "-o", "pid=", "-o", "ppid=", "-o", `${name}=`], TIMEOUT_MS)).matchAll(
      /^ *(\d+) +(\d+) (.*)$/gm,
    ),
  ];
  const commandLines = new Map((await column("args")).map(([, pid, , args]) => [pid, args]));
  const processes = (await column("comm")).map(([, pid, parentPid, program = ""]) => ({
    pid: Number(pid),
    parentPid: Number(parentPid),
    program,
    commandLine: commandLines.get(pid) ?? "",
  }));
  // Ask `lsof` where `ps` gave no real path. `ps` prints the escaped name by which a program was started, which is a
  // bare name if the program was found on PATH.
  const paths = await executablesOf(processes.flatMap(({ pid, program }) => (isRealPath(program) ? [] : pid)));
  return processes.map((info) => {
    const path = paths.get(info.pid) ?? "";
    return isRealPath(path) ? { ...info, program: path } : info;
  });
}

/** The processes that run on this machine. */
export async function listProcesses(): Promise<ProcessInfo[]> {
  if (process.platform === "linux")
    return readdirSync("/proc").flatMap((name) => (/^\d+$/.test(name) ? fromProc(name) : []));
  if (process.platform !== "win32") return listWithPs();
  const { command, env } = powerShellCall(WINDOWS_QUERY);
  return parseWindowsTable(await programOutput(command, TIMEOUT_MS, { env }));
}
