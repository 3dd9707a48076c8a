import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { test } from "node:test";
import { REPO } from "./support/sandbox.ts";

/** Each layer may import those before it. */
const LAYERS = ["core", "messages", "system", "store", "runtime", "hosts", "guard", "cli"];

const src = join(REPO, "src");
const readJson = (...path) => JSON.parse(readFileSync(join(REPO, ...path), "utf8"));

test("imports point one way, no host imports another, and the core does no I/O", () => {
  const wrong = readdirSync(src, { recursive: true })
    .filter((file) => file.endsWith(".ts"))
    .flatMap((file) => {
      const [layer, host] = file.split(sep);
      const allowed = (specifier) => {
        if (!specifier.startsWith(".")) return !["core", "messages"].includes(layer) || !specifier.startsWith("node:");
        const [target, targetHost] = relative(src, join(src, dirname(file), specifier)).split(sep);
        if (layer === "hosts" && target === "hosts") return host === targetHost || host === "registry.ts";
        return LAYERS.indexOf(target) <= LAYERS.indexOf(layer);
      };
      const specifiers = [...readFileSync(join(src, file), "utf8").matchAll(/ from "([^"]+)"/g)].map(
        (match) => match[1],
      );
      return specifiers.filter((specifier) => !allowed(specifier)).map((specifier) => `${file} imports ${specifier}`);
    });
  assert.deepEqual(wrong, []);
});

test("every plugin has the package's version, since hosts upgrade by it", () => {
  const manifests = [
    "codex-429-auto-continue/.codex-plugin/plugin.json",
    "codex-quota-guard/.codex-plugin/plugin.json",
    "claude-auto-continue/.claude-plugin/plugin.json",
    "omp-usage-limit-resume/package.json",
  ];
  assert.deepEqual(
    manifests.map((path) => readJson("plugins", path).version),
    Array(4).fill(readJson("package.json").version),
  );
});
