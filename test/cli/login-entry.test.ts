// The login entry of each system, against stand-ins: no real scheduler reads these files.
import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { addLoginEntry, entryKindOf, loginEntryState, removeLoginEntry } from "../../src/cli/login-entry.ts";
import { enterSandbox } from "../support/use-sandbox.ts";

const POSIX = { skip: process.platform === "win32" };

for (const platform of ["linux", "darwin", "win32"]) {
  test(`${platform}: the entry is added inside the home, found out of date, and removed`, POSIX, async (t) => {
    const sandbox = enterSandbox(t);
    const calls = join(sandbox.root, "calls");
    writeFileSync(calls, "");
    sandbox.standIn("systemctl", `echo "$*" >> "${calls}"`);
    const kind = entryKindOf(platform);
    assert.ok(kind.path().startsWith(sandbox.home));
    assert.equal(loginEntryState(kind), "none");

    await addLoginEntry(kind);
    assert.equal(loginEntryState(kind), "current");
    const text = readFileSync(kind.path(), "utf8");
    assert.ok(text.includes(sandbox.env.CODEX_HOME) && !text.includes("CLAUDE_CONFIG_DIR"), text);
    writeFileSync(kind.path(), text.replace(process.execPath, "/gone/node"));
    assert.equal(loginEntryState(kind), "outdated");

    await removeLoginEntry(kind);
    assert.equal(existsSync(kind.path()), false);
    const unit = "auto-continue-recover.service";
    const expected = platform === "linux" ? `--user enable ${unit}\n--user disable ${unit}\n` : "";
    assert.equal(readFileSync(calls, "utf8"), expected);
  });
}

test("an entry that systemd refuses leaves no file, and the error has systemd's words", POSIX, async (t) => {
  enterSandbox(t).standIn("systemctl", "echo 'Failed to connect to bus' >&2; exit 1");
  const kind = entryKindOf("linux");
  await assert.rejects(addLoginEntry(kind), /Failed to connect to bus/);
  assert.equal(loginEntryState(kind), "none");
});

test("a path stays a path in each system's syntax", () => {
  const entryOf = (platform) => entryKindOf(platform).text(["/n/node", "/用户 $a 5%&<b>/x.cjs"], [["A", "5% &"]]);
  assert.match(entryOf("linux"), /^Environment="A=5%% &"\nExecStart=":\/n\/node" "\/用户 \$a 5%%&<b>\/x.cjs"$/m);
  assert.ok(entryOf("darwin").includes("<string>/用户 $a 5%&#38;&#60;b&#62;/x.cjs</string>"));
  assert.ok(entryOf("win32").endsWith('chcp 65001 >nul\r\nset "A=5%% &"\r\n"/n/node" "/用户 $a 5%%&<b>/x.cjs"\r\n'));
});
