// The manual's links, and the pages that the source names.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { test } from "node:test";
import GithubSlugger from "github-slugger";
import { marked } from "marked";
import { REPO } from "../support/sandbox.ts";
import { markdownPages } from "./pages.ts";

const read = (path) => readFileSync(join(REPO, path), "utf8");

function tokensOf(page, ...types) {
  const found = [];
  marked.walkTokens(marked.lexer(read(page)), (token) => void (types.includes(token.type) && found.push(token)));
  return found;
}

const plainText = ({ tokens, text }) => tokens?.map(plainText).join("") ?? text;

function anchorsOf(page) {
  const slugger = new GithubSlugger();
  return tokensOf(page, "heading").map((heading) => slugger.slug(plainText(heading)));
}

/** A page's links into the repository, as paths from its root. */
const linksOf = (page) =>
  tokensOf(page, "link", "image")
    .map(({ href }) => decodeURI(href))
    .filter((href) => !/^[a-z]+:/.test(href))
    .map((href) => (href.startsWith("#") ? page + href : join(dirname(page), href)));

function exists(target) {
  const [path, anchor] = target.split("#");
  return existsSync(join(REPO, path)) && (!anchor || anchorsOf(path).includes(anchor));
}

test("a missing page and a missing anchor are both noticed", () => {
  const targets = ["README.md#what-it-does", "README.zh-CN.md#它做什么", "README.md#nowhere", "docs/nowhere.md"];
  assert.deepEqual(targets.map(exists), [true, true, false, false]);
});

test("every link leads to a file, and to a heading in it", () => {
  const broken = markdownPages().flatMap((page) =>
    linksOf(page).flatMap((target) => (exists(target) ? [] : `${page} → ${target}`)),
  );
  assert.deepEqual(broken, []);
});

test("every page of the manual can be reached from the README", () => {
  const reached = new Set(["README.md"]);
  for (const page of reached)
    for (const [path] of linksOf(page).map((target) => target.split("#")))
      if (path.endsWith(".md") && exists(path)) reached.add(path);
  assert.deepEqual(
    markdownPages().filter((page) => page.startsWith("docs") && !reached.has(page)),
    [],
  );
});

test("every page that a message or a comment in src names exists", () => {
  const broken = readdirSync(join(REPO, "src"), { recursive: true })
    .filter((name) => name.endsWith(".ts"))
    .flatMap((name) =>
      (read(join("src", name)).match(/\b(docs\/[\w/-]+|README[\w.-]*)\.md(#[\p{L}\d_-]+)?/gu) ?? []).flatMap(
        (target) => (exists(target) ? [] : `${name} → ${target}`),
      ),
    );
  assert.deepEqual(broken, []);
});

test("each Chinese page has the headings, tables and examples of its English one", () => {
  const shapeOf = (page) =>
    tokensOf(page, "heading", "table", "code").map(({ type, depth, rows, lang }) => [
      type,
      depth ?? rows?.length ?? lang,
    ]);
  const guide = markdownPages().filter((page) => dirname(page) === join("docs", "guide"));
  assert.ok(guide.length > 0);
  for (const page of guide) assert.deepEqual(shapeOf(join("docs", "zh-CN", basename(page))), shapeOf(page), page);
  assert.deepEqual(shapeOf("README.zh-CN.md"), shapeOf("README.md"));
});

test("what the troubleshooting tables quote from the screen is in the messages", () => {
  const messages = readdirSync(join(REPO, "src", "messages"))
    .map((name) => read(join("src", "messages", name)))
    .join("\n");
  for (const page of ["docs/guide/it-stopped.md", "docs/zh-CN/it-stopped.md"]) {
    const quotes = tokensOf(page, "table")
      .flatMap(({ rows }) => rows.flatMap(([sign]) => sign.tokens))
      .filter(({ type }) => type === "codespan");
    assert.ok(quotes.length > 0);
    // A message fills in its numbers, so only the words around one can be looked up.
    const words = quotes.flatMap(({ text }) => text.split(/ ?\d+ ?/));
    assert.deepEqual(
      words.filter((each) => !messages.includes(each)),
      [],
    );
  }
});
