// Runs the tests of `npm test`. They are compiled in one go first: loading TypeScript anew for each of the many short
// files would take as long as running them.
import { spawnSync } from "node:child_process";
import { readdirSync, rmSync } from "node:fs";
import { join, sep } from "node:path";
import { build } from "esbuild";

/** These have commands of their own. */
const SLOW = ["e2e", "faults", "versions", "windows"];
/** Two folders deep like the support files, which find the repository from their own place. */
const OUT = join(".cache", "test");

const tests = readdirSync("test", { withFileTypes: true })
  .filter(({ name }) => !SLOW.includes(name))
  .flatMap((entry) =>
    entry.isDirectory()
      ? readdirSync(join("test", entry.name), { recursive: true }).map((name) => join(entry.name, name))
      : [entry.name],
  )
  .filter((name) => name.endsWith(".test.ts"))
  .map((name) => ({ in: join("test", name), out: name.replaceAll(sep, ".").replace(/\.ts$/, "") }));

rmSync(OUT, { recursive: true, force: true });
await build({
  entryPoints: tests,
  outdir: OUT,
  outExtension: { ".js": ".mjs" },
  bundle: true,
  packages: "external",
  platform: "node",
  format: "esm",
  banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
  sourcemap: true,
  sourcesContent: false,
});
const flags = ["--enable-source-maps", "--test", "--test-concurrency=3", "--test-reporter=spec"];
const files = tests.map(({ out }) => join(OUT, `${out}.mjs`));
process.exitCode =
  spawnSync(process.execPath, [...flags, ...process.argv.slice(2), ...files], { stdio: "inherit" }).status ?? 1;
