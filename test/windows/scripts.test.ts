// Our PowerShell scripts, as far as a PowerShell without Windows behind it can take them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { notifierCall } from "../../src/system/notify.ts";
import { parseWindowsTable, WINDOWS_QUERY } from "../../src/system/process-list.ts";
import { findProgram } from "../../src/system/programs.ts";
import { sleepInhibitorCall } from "../../src/system/sleep-inhibitor.ts";
import { sandboxFor } from "../support/use-sandbox.ts";

const { PWSH } = process.env;
const skip = !PWSH && "PWSH names no PowerShell";
const run = (t, script, more = {}) =>
  execFileSync(PWSH, ["-NoProfile", "-Command", script], {
    env: { ...sandboxFor(t).env, POWERSHELL_TELEMETRY_OPTOUT: "1", ...more },
    encoding: "utf8",
    stdio: "pipe",
  });
const CONSTRAIN = "$ExecutionContext.SessionState.LanguageMode = 'ConstrainedLanguage'";
/** A script obeys the language mode that held when it was parsed. */
const runConstrained = (t, SCRIPT, more) => run(t, `${CONSTRAIN}; Invoke-Expression $env:SCRIPT`, { SCRIPT, ...more });

test("the process query prints a Chinese path in ASCII, even when constrained, given a stand-in for CIM", {
  skip,
}, (t) => {
  const program = "C:\\用户 😀 a\\codex.exe";
  const cim =
    "function Get-CimInstance { New-Object PSObject -Property @{ ProcessId = 8; ParentProcessId = 4; ExecutablePath = $env:PROGRAM } }";
  const output = runConstrained(t, `${cim}; ${WINDOWS_QUERY}`, { PROGRAM: program });
  assert.match(output, /^[ -~]+\s*$/);
  assert.deepEqual(parseWindowsTable(output), [{ pid: 8, parentPid: 4, program, commandLine: "" }]);
});

test("the toast script parses", { skip }, (t) => {
  const SCRIPT = notifierCall(true, { event: "armed", title: "", message: "" }, "win32").command.at(-1);
  const parse =
    "$e = $null; $null = [Management.Automation.Language.Parser]::ParseInput($env:SCRIPT, [ref]$null, [ref]$e); $e.Count";
  assert.equal(run(t, parse, { SCRIPT }).trim(), "0");
});

const POWER_SCRIPT = sleepInhibitorCall("win32", 1).command.at(-1);

// It prints what it is asked, with REASON_CONTEXT laid out as in the Windows headers.
const KERNEL32 = String.raw`
  #include <stdio.h>
  #include <stdlib.h>
  struct Reason { unsigned version, flags; unsigned short *text; };
  long PowerCreateRequest(struct Reason *reason) {
    printf("create %u %u ", reason->version, reason->flags);
    for (unsigned short *at = reason->text; *at; at++) putchar(*at);
    putchar('\n');
    return 77;
  }
  int PowerSetRequest(long request, int type) {
    printf("set %ld %d\n", request, type);
    fflush(stdout);
    return !getenv("REFUSE");
  }`;

test("the power request reaches a stand-in for kernel32, and its refusal is an error", {
  skip: skip || ((process.platform !== "linux" || !findProgram("cc")) && "the stand-in needs Linux and a C compiler"),
}, (t) => {
  const { bin } = sandboxFor(t);
  execFileSync("cc", ["-shared", "-fPIC", "-x", "c", "-o", join(bin, "kernel32.dll"), "-"], { input: KERNEL32 });
  assert.equal(
    run(t, POWER_SCRIPT, { LD_LIBRARY_PATH: bin }),
    "create 0 1 auto-continue: A coding agent is running or waiting\nset 77 1\nset 77 3\nawake\n",
  );
  assert.throws(() => run(t, POWER_SCRIPT, { LD_LIBRARY_PATH: bin, REFUSE: "1" }), {
    stderr: /PowerSetRequest failed/,
  });
});

test("the power request compiles nothing, and names Constrained Language Mode as the cause of its failure", {
  skip,
}, (t) => {
  assert.doesNotMatch(POWER_SCRIPT, /Add-Type|"/);
  assert.throws(() => runConstrained(t, POWER_SCRIPT), { stderr: /Constrained Language Mode/ });
});
