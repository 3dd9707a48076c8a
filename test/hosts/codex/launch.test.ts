import assert from "node:assert/strict";
import { test } from "node:test";
import { agreedNeeds, parseTerminal } from "../../../src/hosts/codex/reopen/launch.ts";

const ID = "01a2ca5a-2e37-7841-a032-0f8d6f5b21c7";
const needs = (...commands) =>
  agreedNeeds(
    commands.flatMap((command) => parseTerminal(command) ?? []),
    "/task",
  );

test("--search is given again, what the transcript has is left to it, and any other option is unknown", () => {
  for (const [args, expected] of [
    [[], "nothing"],
    [["-m", "x", "-s", "read-only", "-a", "never", "--add-dir", "/x", "--no-alt-screen", "-i", "a.png"], "nothing"],
    [["explain --search"], "nothing"],
    [["a prompt", "--search"], "search"],
    [["resume", "--last", "--search"], "search"],
    [["--search", "--new-option"], "unknown"],
    [["--enable", "x"], "unknown"],
    [["-c", "features.x=true"], "unknown"],
    [["--remote", "unix://", "-c", "model_verbosity=high"], "unknown"],
    [["--search", "exec", "work"], undefined],
    [["app-server", "--listen", "unix://"], undefined],
  ])
    assert.equal(needs(args), expected, args.join(" "));
});

test("in a command line that comes as one text, a word of the prompt never turns the search on", () => {
  for (const [text, expected] of [
    ["codex fix the tests", "nothing"],
    ["codex --search fix the tests", "search"],
    [`/Users/A B/codex-darwin/bin/codex resume ${ID} --search`, "search"],
    ['"C:\\Program Files\\codex.exe" --search', "search"],
    ["codex explain --search", "unknown"],
    ["/My Apps/codex app-server --listen unix://", undefined],
  ])
    assert.equal(needs(text), expected, text);
});

test("terminals that could have the task must agree", () => {
  assert.equal(needs(["--search"], ["--search", "-m", "x"]), "search");
  assert.equal(needs(["--search"], []), "unknown");
  assert.equal(needs(["--search"], ["-p", "work"], ["-c", "model_verbosity=high"], ["--no-daemon"]), "search");
  assert.equal(needs([], ["-c", "features.x=true"]), "unknown");
  assert.equal(needs([], ["--remote", "unix://", "-p", "work"]), "unknown");
  assert.equal(needs(["-p", "work"]), "unknown");
  const terminals = [
    { ...parseTerminal(["--search"]), folder: "/a" },
    { ...parseTerminal([]), folder: "/b" },
  ];
  assert.deepEqual(
    ["/a", "/b", "/c"].map((folder) => agreedNeeds(terminals, folder)),
    ["search", "nothing", "unknown"],
  );
});
