import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  backgroundOptions,
  optionsToRepeat,
  optionsUnder,
  readTerms,
} from "../../../src/hosts/claude/reopen/launch.ts";
import { enterSandbox } from "../../support/use-sandbox.ts";
import { typed, user } from "./support/records.ts";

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

const output = (text) => user(`<local-command-stdout>${text}</local-command-stdout>`);
const bold = (text) => `\u001b[1m${text}\u001b[22m`;
const added = (folder) => output(`Added ${bold(folder)} as a working directory for this session`);
const removed = (folder) => output(`Removed directory ${bold(folder)} from workspace`);
const turnIn = (...folders) => ({ attachment: { snapshot: { additionalWorkingDirectories: folders } } });
const request = (effort, querySource = "repl_main_thread") => ({
  type: "api-request",
  querySource,
  params: { output_config: { effort } },
});

/** The options, less its mode and model, with which a conversation with these records is reopened. */
function reopenedWith({ home, project }, launchOptions, ...records) {
  const start = [{ ...typed(), permissionMode: "plan" }, { attachment: { identity: { modelId: "m" } } }];
  const path = join(home, "transcript.jsonl");
  writeFileSync(path, [...start, ...records].map((record) => `${JSON.stringify(record)}\n`).join(""));
  return optionsUnder(readTerms(path), launchOptions, project).slice(0, -4);
}

test("a reopened conversation has the effort that was chosen last, or else that of its last request", (t) => {
  const sandbox = enterSandbox(t);
  const max = output("Set effort level to max (this session only): Maximum capability");
  const haiku = [user("<command-name>/model</command-name><command-args>haiku</command-args>"), output("Set model to")];
  for (const [records, effort] of [
    [[], "low"],
    [[request("low"), max], "max"],
    [[max, request("high"), request("medium", "agent:builtin:Explore")], "high"],
    [[request("low"), output("Effort level set to auto")], undefined],
    [[request("high"), ...haiku], "low"],
    [[max, request("max"), ...haiku], "max"],
    [[typed(max.message.content)], "low"],
  ])
    assert.deepEqual(reopenedWith(sandbox, ["--effort", "low"], ...records), effort ? ["--effort", effort] : []);
});

test("a reopened conversation has the folders that the user added and still had, and no others", (t) => {
  const sandbox = enterSandbox(t);
  const [a, b, gone] = ["a a", "b", "gone"].map((name) => join(sandbox.home, name));
  for (const folder of [a, b]) mkdirSync(folder);
  for (const [what, given, records, folders] of [
    ["before and after the last turn", [], [added(a), turnIn(a), added(b)], [b, a]],
    ["in the menu", [], [output(`Added directory ${bold(a)} to workspace for this session`)], [a]],
    ["refused", [], [output(`Did not add ${bold(a)} as a working directory.`)], []],
    ["removed", [], [added(a), turnIn(a), removed(a)], []],
    ["removed from the command line's", ["../a a", "../b"], [turnIn(a, b), removed(a)], ["../b"]],
    ["removed, and given at a later start", ["../b"], [removed(b), turnIn(b)], ["../b"]],
    ["lost by the user's own resume", [], [added(a), turnIn(a), turnIn()], []],
    ["from the settings", [], [turnIn(a)], []],
    ["deleted since", [], [added(gone)], []],
  ]) {
    const options = reopenedWith(sandbox, given.length > 0 ? ["--add-dir", ...given] : [], ...records);
    assert.deepEqual(
      options,
      folders.flatMap((folder) => ["--add-dir", folder]),
      what,
    );
  }
});
