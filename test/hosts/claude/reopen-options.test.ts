import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { backgroundOptions, optionsToRepeat } from "../../../src/hosts/claude/reopen/launch.ts";
import { enterSandbox } from "../../support/use-sandbox.ts";

test("a reopened conversation gets its restrictions again, and neither its prompt nor what its transcript says", () => {
  const kept = [
    "--disallowedTools",
    "Bash(git push:*)",
    "Edit",
    "--restricted",
    "--settings=team.json",
    "--effort",
    "low",
  ];
  const others = ["-c", "--model", "opus", "--dangerously-skip-permissions", "-n", "my secret plan", "fix it"];
  assert.deepEqual(optionsToRepeat([...kept, ...others]), kept);
});

test("a command line that is not understood, or that may hold a key, is not repeated", () => {
  for (const args of [
    ["--some-new-flag"],
    ["--settings", '{"env":{"KEY":"x"}}'],
    ["--system-prompt", "text"],
    ["--allowedTools", "Bash(curl -H 'key: x')"],
    ["--remote-control"],
  ])
    assert.equal(optionsToRepeat(args), null, args[0]);
});

test("a command line that comes as one text is read only where its words cannot be grouped in another way", () => {
  assert.deepEqual(optionsToRepeat('"C:\\Program Files\\claude.exe" --restricted --effort low'), [
    "--restricted",
    "--effort",
    "low",
  ]);
  assert.deepEqual(optionsToRepeat("claude"), []);
  for (const text of [
    "claude --disallowedTools Bash(git push)",
    "claude --plugin-dir /my plugins",
    'claude --agent "a b"',
  ])
    assert.equal(optionsToRepeat(text), null, text);
});

test("the user's own --settings is never replaced, so in a repository it must itself allow edits in place", (t) => {
  const { home, project: cwd } = enterSandbox(t);
  const options = ["--settings=team.json"];
  writeFileSync(join(cwd, "team.json"), '{"permissions":{"deny":["Bash"]}}');
  assert.deepEqual(backgroundOptions({ options, cwd }), options);
  mkdirSync(join(home, ".git"));
  assert.equal(backgroundOptions({ options, cwd }), null);
  writeFileSync(join(cwd, "team.json"), '{"worktree":{"bgIsolation":"none"}}');
  assert.deepEqual(backgroundOptions({ options, cwd }), options);
});
