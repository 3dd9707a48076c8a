// Our two PowerShell scripts, as far as a PowerShell without Windows behind it can take them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { notifierCall } from "../../src/system/notify.ts";
import { parseWindowsTable, WINDOWS_QUERY } from "../../src/system/process-list.ts";
import { sandboxFor } from "../support/use-sandbox.ts";

const { PWSH } = process.env;
const skip = !PWSH && "PWSH names no PowerShell";
const run = (t, script, more = {}) =>
  execFileSync(PWSH, ["-NoProfile", "-Command", script], {
    env: { ...sandboxFor(t).env, POWERSHELL_TELEMETRY_OPTOUT: "1", ...more },
    encoding: "utf8",
  });

test("the process query prints a Chinese path in ASCII, given a stand-in for CIM", { skip }, (t) => {
  const program = "C:\\用户 a\\codex.exe";
  const cim =
    "function Get-CimInstance { [pscustomobject]@{ ProcessId = 8; ParentProcessId = 4; ExecutablePath = $env:PROGRAM } }";
  const output = run(t, `${cim}; ${WINDOWS_QUERY}`, { PROGRAM: program });
  assert.match(output, /^[ -~]+\s*$/);
  assert.deepEqual(parseWindowsTable(output), [{ pid: 8, parentPid: 4, program, commandLine: "" }]);
});

test("the toast script parses", { skip }, (t) => {
  const SCRIPT = notifierCall(true, { event: "armed", title: "", message: "" }, "win32").command.at(-1);
  const parse =
    "$e = $null; $null = [Management.Automation.Language.Parser]::ParseInput($env:SCRIPT, [ref]$null, [ref]$e); $e.Count";
  assert.equal(run(t, parse, { SCRIPT }).trim(), "0");
});
