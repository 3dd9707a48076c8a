// How a list is read, and which of its prompts are still the same after an edit.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { digestOf, identify } from "../../src/headless/backlog/identify.ts";
import { parseList, readList } from "../../src/headless/backlog/list.ts";
import { sandboxFor } from "../support/use-sandbox.ts";

/** The open prompts that `read` returns, or its refusal. */
function openIn(read) {
  try {
    return read().flatMap(({ text, ticked }) => (ticked ? [] : text));
  } catch (error) {
    if (!error.subject) throw error;
    return `${error.cause} ${error.subject}`;
  }
}

const READINGS = [
  [
    "# Tonight\n<!-- keep these small -->\n## Backend\n- [x] Drop it\n- [ ] Add paging\n  - page size 50\n- [ ] Fix it\n",
    ["Add paging\n- page size 50", "Fix it"],
  ],
  ["* [X] a\n  * [ ] nested\n+ [] b\n- [ ]\n- [x]c\n- [ ] ~~d~~", ["b"]],
  [
    "- [ ] a\n\n  ```yaml\n  ---\n  b: 1\n  ```\n<!--\n- [ ] c\n---\n-->\n***\n- [ ] d",
    ["a\n\n```yaml\n---\nb: 1\n```", "d"],
  ],
  ["Tonight\n=======\n1. a\n  - b\n2) c\n\t- d", ["a\n- b", "c\n\t- d"]],
  ["-\u00a0[\u3000] a\n\u3000- b\n-\u00a0[x ] c", ["a\n- b"]],
  ["- [x] a\n- b\n- [link](url) c", ["b", "[link](url) c"]],
  ["---\nproject: api\nlabels:\n  - x\n---\n- a", ["a"]],
  ["---\ntitle: Tonight\n---\na\n---\nb", ["a", "b"]],
  ['+++\ntitle = "x"\n+++\na', ["a"]],
  ["\r\none\r\n \r\n--two\rthree --- four", ["one", "--two", "three --- four"]],
  ["# Tonight\na <!-- x\ny -->\n#12 b\n<!-- c -->\n    d\n[x] e\n<div> f", ["a", "#12 b", "d", "<div> f"]],
  ["---\r\none\r\n\r\n  two\r\n--- \r\n---\r\n- three\r\n", ["one\n\n  two", "- three"]],
  ["# Tonight\n---\n- a\n- b\n---\n## C\nc:\n- [ ] d\n---\n<!-- e -->", ["- a\n- b", "## C\nc:\n- [ ] d"]],
  ["a\n```\n---\n```\n---\nb", ["a\n```\n---\n```", "b"]],
  ["- [x] a\n---\n- [ ] b", ["b"]],
  ["-[x] a\n-[ ] b", ["b"]],
  ["- 【x】a\n- ［ｘ］ b\n- 【\u3000】【后端】c", ["【后端】c"]],
  ["- [ ] <!-- later -->\n- <!-- a note -->\n- [ ] a", ["a"]],
  ["# A\n\t- [x] a\n\t\t- step", "list-grouping L:2"],
  ["> - [x] a\n> - [ ] b", "list-grouping L:1"],
  ["<details>\n- [x] a\n</details>", "list-grouping L:1"],
  ["Do these:\n- a", "list-stray-text L:1"],
  ["# A\n\n- [x] a\nb", "list-stray-text L:4"],
  ["- a\n\n<!-- b", "list-stray-text L:3"],
  ["- [ ] a\n\n## Notes\n- b", "list-no-checkbox L:4"],
  ["- [x] a\n- [-] b", "list-no-checkbox L:2"],
  ["a\n```\nb\n```", "list-grouping L:2"],
  ["a\n\nb\n-----\nc", "list-grouping L:3"],
  ["- [x] a\n- [ ] b\n---\n- [ ] c", "list-separator L:3"],
  ["---\nfix: the login\n---\nfeat: paging", "list-front-matter L:1"],
];

test("a list is read as its writer sees it, or refused at the line that is unclear", () => {
  for (const [text, expected] of READINGS)
    assert.deepEqual(
      openIn(() => parseList(text, "L").items),
      expected,
      text,
    );
});

test("a list is read as PowerShell 5 writes it, and may quote a replacement character", (t) => {
  const path = join(sandboxFor(t).root, "list.md");
  for (const [prompt, encoding] of [
    ["接着做", "utf16le"],
    ["why \ufffd?", "utf8"],
  ]) {
    writeFileSync(path, `\ufeff- [ ] ${prompt}\r\n`, encoding);
    assert.deepEqual(
      openIn(() => readList(path).items),
      [prompt],
    );
  }
});

/** Finishes the first `count` prompts of a list, reads each edit in turn, and says on which lines the last has work. */
function afterEdits(list, count, ...edits) {
  const history = { prompts: {}, order: [] };
  const read = (text) => identify(parseList(text.replaceAll("/", "\n"), "L"), history);
  for (const { key, parts } of read(list).slice(0, count))
    history.prompts[key] = { outcome: "done", parts: parts.map(digestOf) };
  const open = () =>
    edits
      .map(read)
      .at(-1)
      .filter(({ key }) => !history.prompts[key]);
  return openIn(() => open().map((prompt) => ({ ...prompt, text: prompt.line })));
}

const EDITS = {
  "ticking, renumbering, spacing and moving run nothing again": [
    [["- [ ] a/- [ ] b/  - [ ] step", 2, "- [x] a/- [ ] b/  - [x] step"], []],
    [["a/b/c", 2, "- [x] a/- b/- c"], [3]],
    [["1. a/2. b  c", 2, "1. new/2. b c/3. a"], [1]],
    [["a/b", 2, "b", "a/b"], []],
    [["a/b/c", 3, "a/B/c"], [2]],
  ],
  "a change of grouping runs nothing again": [
    [["a/b", 2, "a/b/---/c/d"], [4]],
    [
      ["a/b", 2, "a/b/---/c", "a/b/---/c/---/d"],
      [4, 6],
    ],
    [
      ["- a/- b/- c", 1, "- a/- b/- c/---/d"],
      [2, 3, 5],
    ],
    [["- a", 1, "- a/---/d", "- a/---/d"], [3]],
    [["a/b/---/c", 1, "a/b"], []],
    [["c/---/a/b", 1, "a/b"], [1]],
    [
      ["a/b", 0, "a/b/---/c"],
      [1, 4],
    ],
    [["a/---/commit", 2, "a/---/commit/---/b/commit"], [5]],
    [["a/b", 2, "x/---/a/b/new"], "list-partly-done L:3"],
    [["- a", 1, "- a/  - done in one commit"], "list-partly-done L:1"],
    [["a/b/---/c", 2, "a/b/c"], "list-partly-done L:1"],
  ],
  "a repeated prompt belongs to the work above it": [
    [
      ["A/commit/B/commit", 2, "B/commit"],
      [1, 2],
    ],
    [["A/commit/B/commit", 3, "commit"], [1]],
    [["A/commit/B/commit", 2, "A/commit"], []],
    [
      ["A/commit/B/commit", 2, "B/commit/A/commit"],
      [1, 2],
    ],
    [
      ["A/commit/B/commit", 2, "A/new/commit/B/commit"],
      [2, 4, 5],
    ],
    [
      ["A/commit/B/commit", 4, "B/commit/C/commit"],
      [3, 4],
    ],
    [
      ["A/commit/B/commit", 4, "B/commit", "C/commit"],
      [1, 2],
    ],
    [
      ["A/test/commit/B/test/commit", 3, "B/test/commit"],
      [1, 2, 3],
    ],
    [
      ["A/commit", 2, "B/commit/A/commit"],
      [1, 2],
    ],
    [
      ["- A/- commit/- B/- commit", 2, "- [x] A/- [x] commit/- B/- commit"],
      [3, 4],
    ],
    [
      ["- A/- commit/- B/- commit", 2, "- [x] A, with a note/- commit/- B/- commit"],
      [3, 4],
    ],
    [["- A/- commit", 2, "- [x] A, with a note/- commit"], []],
    [["next/next/next", 2, "next"], [1]],
    [["next/next", 2, "next/next/next"], [3]],
    [["A/commit", 2, "B/commit"], "list-done-before L:2"],
  ],
};

for (const [name, cases] of Object.entries(EDITS))
  test(name, () => {
    for (const [steps, expected] of cases) assert.deepEqual(afterEdits(...steps), expected, steps.join(" → "));
  });
