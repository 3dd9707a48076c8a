import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import * as v from "valibot";
import { SECOND_MS } from "../core/time.ts";
import { programOutput } from "./programs.ts";

/** A running process. `program` is its executable's path, or its bare name where the path is hidden from us. */
export interface ProcessInfo {
  pid: number;
  parentPid: number;
  program: string;
  commandLine: string;
}

/** Prints the process table as JSON. Non-ASCII characters are escaped, so that the console's code page does not matter. */
export const WINDOWS_QUERY = [
  "$p = @(Get-CimInstance Win32_Process | Select-Object ProcessId, ParentProcessId, Name, ExecutablePath, CommandLine)",
  "[regex]::Replace((ConvertTo-Json $p -Compress), '[^ -~]', { param($c) '\\u{0:x4}' -f [int][char]$c.Value })",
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

const output = (program: string, args: string[]): Promise<string> => programOutput([program, ...args], 20 * SECOND_MS);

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
    // It has ended, or is another user's.
    return [];
  }
}

/** The process table by way of `ps`. A path can hold spaces, so each of the two columns that end a line gets a run. */
export async function listWithPs(): Promise<ProcessInfo[]> {
  const column = async (name: string): Promise<RegExpExecArray[]> => [
    ...(await output("ps", ["-A", "-ww", "-o", "pid=", "-o", "ppid=", "-o", `${name}=`])).matchAll(
      /^ *(\d+) +(\d+) (.*)$/gm,
    ),
  ];
  const commandLines = new Map((await column("args")).map(([, pid, , args]) => [pid, args]));
  return (await column("comm")).map(([, pid, parentPid, program = ""]) => ({
    pid: Number(pid),
    parentPid: Number(parentPid),
    program,
    commandLine: commandLines.get(pid) ?? "",
  }));
}

/** The processes that run on this machine. */
export async function listProcesses(): Promise<ProcessInfo[]> {
  if (process.platform === "linux")
    return readdirSync("/proc").flatMap((name) => (/^\d+$/.test(name) ? fromProc(name) : []));
  if (process.platform !== "win32") return listWithPs();
  return parseWindowsTable(
    await output("powershell.exe", ["-NoProfile", "-NonInteractive", "-Command", WINDOWS_QUERY]),
  );
}
