import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { test } from "node:test";
import { REPO } from "./support/sandbox.ts";

/** Each layer may import those before it. */
const LAYERS = "core messages system store runtime guard headless views hosts cli phone dashboard entries".split(" ");
/** These change a task. A host only reports facts. */
const WRITERS = ["runtime/task.ts", "runtime/task-lock.ts", "runtime/unwatched.ts"];
/** These take or free a claim, or change what is stored of a task. Hosts may use the rest of their files. */
const WRITING_FUNCTIONS = /\b(?:claim|releaseClaim|markUnfinished|writeRestarts)\b/g;
/** `import … from`, a bare `import`, `import()`, `require()`, and the two ways to load one of Node's modules late. */
const IMPORT = /(?:\bfrom|\bimport|\brequire|\bgetBuiltinModule)\s*\(?\s*["'`]([^"'`]+)["'`]/g;

const src = join(REPO, "src");
const readJson = (...path) => JSON.parse(readFileSync(join(REPO, ...path), "utf8"));
const withoutComments = (text) => text.replace(/\/\*.*?\*\/|^\s*\/\/.*?$/gms, "");
const sources = readdirSync(src, { recursive: true })
  .filter((file) => /\.c?ts$/.test(file))
  .map((file) => [file.replaceAll(sep, "/"), withoutComments(readFileSync(join(src, file), "utf8"))]);

function mayImport(file, specifier) {
  const [layer, agent] = file.split("/");
  if (!specifier.startsWith(".")) return !["core", "messages"].includes(layer) || !specifier.startsWith("node:");
  const target = relative(src, join(src, dirname(file), specifier)).replaceAll(sep, "/");
  const [targetLayer, targetAgent] = target.split("/");
  if (layer === "hosts" && WRITERS.includes(target)) return false;
  const namesAnAgent = targetLayer === "hosts" && targetAgent !== "registry.ts";
  if (namesAnAgent) return layer === "entries" || (layer === "hosts" && [targetAgent, "registry.ts"].includes(agent));
  if (layer === "hosts" && targetLayer === "hosts") return false;
  return LAYERS.includes(layer) && LAYERS.indexOf(targetLayer) <= LAYERS.indexOf(layer);
}

const faultsIn = (file, text) =>
  [...text.matchAll(IMPORT)].flatMap(([, specifier]) => (mayImport(file, specifier) ? [] : `${file}: ${specifier}`));

test("imports point one way, only the registry and the entries name an agent, and the core does no I/O", () => {
  assert.deepEqual(
    sources.flatMap(([file, text]) => faultsIn(file, text)),
    [],
  );
});

test("that check sees every way to import", () => {
  const wrong = [
    ["cli/x.ts", 'import { CODEX } from "../hosts/codex/info.ts";'],
    ["views/x.ts", 'await import("../hosts/registry.ts");'],
    ["guard/x.ts", 'require("../hosts/claude/info.ts");'],
    ["hosts/omp/x.ts", 'import "../codex/info.ts";'],
    ["hosts/omp/x.ts", 'import type { Task } from "../../runtime/task.ts";'],
    ["hosts/codex/session/x.ts", 'import { reconcileTasks } from "../../../runtime/unwatched.ts";'],
    ["core/x.ts", 'process.getBuiltinModule("node:fs");'],
  ];
  for (const [file, text] of wrong) assert.equal(faultsIn(file, text).length, 1, text);
});

const writesIn = (file, text) =>
  (file.startsWith("hosts/") ? (text.match(WRITING_FUNCTIONS) ?? []) : []).map((name) => `${file}: ${name}`);

test("no host takes a claim or changes what is stored of a task", () => {
  assert.deepEqual(
    sources.flatMap(([file, text]) => writesIn(file, text)),
    [],
  );
});

test("that check sees a claim however it is imported", () => {
  const wrong = [
    'import { claim } from "../../store/claims.ts";',
    'import { releaseClaim as free } from "../../store/claims.ts";',
    'import * as claims from "../../store/claims.ts"; claims.claim(dir, turnId);',
    'const { claim } = await import("../../store/claims.ts");',
  ];
  for (const text of wrong) assert.equal(writesIn("hosts/claude/x.ts", text).length, 1, text);
});

test("no code outside the hosts and the entries has an agent's id in it, and the core reads no clock", () => {
  const neutral = sources.filter(([file]) => !/^(hosts|entries|messages)\//.test(file));
  const wrong = neutral.filter(
    ([file, text]) => /"(codex|claude|omp)"/.test(text) || (/^(core|guard)\//.test(file) && text.includes("Date.now(")),
  );
  assert.deepEqual(
    wrong.map(([file]) => file),
    [],
  );
});

test("every plugin has the package's version, since hosts upgrade by it", () => {
  const manifests = [
    "codex-429-auto-continue/.codex-plugin/plugin.json",
    "codex-quota-guard/.codex-plugin/plugin.json",
    "claude-auto-continue/.claude-plugin/plugin.json",
    "auto-continue-guard/.claude-plugin/plugin.json",
    "omp-usage-limit-resume/package.json",
  ];
  assert.deepEqual(
    manifests.map((path) => readJson("plugins", path).version),
    Array(5).fill(readJson("package.json").version),
  );
});
