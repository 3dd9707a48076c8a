// What doctor says of notifications and sleep, with stand-ins for each system's programs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { diagnoseSystem } from "../../src/cli/doctor-checks.ts";
import { enterSandbox } from "../support/use-sandbox.ts";

const LINUX = { skip: process.platform !== "linux" };
const said = async (platform) =>
  (await diagnoseSystem("en", platform)).map(({ level, text }) => `${level}: ${text}`).join("\n");

test("a PowerShell that is missing or constrained is named", LINUX, async (t) => {
  const { standIn } = enterSandbox(t);
  assert.match(await said("win32"), /^note: Windows PowerShell does not run \(powershell\.exe was not found/);
  standIn("powershell.exe", "echo ConstrainedLanguage");
  assert.match(await said("win32"), /^note: PowerShell is in Constrained Language Mode/);
  standIn("powershell.exe", "echo FullLanguage");
  assert.equal(await said("win32"), "");
});

test("on macOS, Script Editor is named only where it shows our notifications", async (t) => {
  const { configure } = enterSandbox(t);
  assert.equal(await said("darwin"), "");
  configure({ notify: true });
  assert.match(await said("darwin"), /^note: macOS can drop our notifications until Script Editor/);
});

test("with keepAwake the system is asked, and a desktop that may ignore its answer is named", LINUX, async (t) => {
  const { configure, standIn } = enterSandbox(t);
  const systemd = (version) =>
    standIn("systemd-inhibit", `[ "$1" = --version ] && echo 'systemd ${version} (x)' || exec cat`);
  systemd(255);
  assert.equal(await said("linux"), "");
  configure({ keepAwake: true });
  assert.equal(await said("linux"), "ok: The system accepts our request to stay awake.");
  process.env.XDG_CURRENT_DESKTOP = "XFCE";
  assert.match(await said("linux"), /awake\.\nnote: This desktop may suspend when idle/);
  systemd(257);
  assert.match(await said("linux"), /^ok: [^\n]*$/);
  standIn("systemd-inhibit", "echo 'Access denied' >&2; exit 1");
  assert.match(await said("linux"), /^problem: The system refuses to stay awake \(systemd-inhibit: Access denied\)/);
});
