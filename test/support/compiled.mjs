// Runs test files after compiling them in one go. Loading TypeScript anew for each file would take as long as running
// many of them.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";

/** Lets a compiled file find its neighbours from the place of its source. */
const keepSourcePlace = {
  name: "keep-source-place",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.(ts|mjs)$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replaceAll("import.meta.url", JSON.stringify(pathToFileURL(path).href)),
      loader: "ts",
    })),
};

/** Gives each of `groups` an entry point, "group:" and its index, that runs its files one after another. */
const groupEntries = (groups) => ({
  name: "group-entries",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^group:/ }, ({ path }) => ({ path: path.slice("group:".length), namespace: "group" }));
    onLoad({ filter: /./, namespace: "group" }, ({ path }) => ({
      contents: [
        'import { runFile } from "./run-file.ts";',
        ...groups[path].map(
          (file) => `await runFile(${JSON.stringify(file)}, () => require(${JSON.stringify(resolve(file))}));`,
        ),
      ].join("\n"),
      resolveDir: import.meta.dirname,
    }));
  },
});

const REPORTER = new URL("source-reporter.mjs", import.meta.url);

/**
 * Starts a process for each of `groups`, which are lists of files, in the order given. Returns the exit code. `flags` go
 * to Node's test runner.
 */
export async function runCompiled(groups, flags, env = process.env) {
  mkdirSync(".cache", { recursive: true });
  const outdir = mkdtempSync(join(".cache", "test-"));
  // Node's runner sorts its files by name.
  const names = groups.map(([file], index) => `${String(index).padStart(3, "0")}.${basename(file, ".ts")}`);
  // Tests store many small files, and each Codex sets up several databases. That costs less in memory than on a disk.
  const inMemory = process.env.TEST_NAMESPACE && mkdtempSync(join(tmpdir(), "m"));
  if (inMemory) execFileSync("mount", ["-t", "tmpfs", "tmpfs", inMemory]);
  try {
    await build({
      entryPoints: groups.map((files, index) => ({
        in: files.length > 1 ? `group:${index}` : files[0],
        out: names[index],
      })),
      outdir,
      outExtension: { ".js": ".mjs" },
      bundle: true,
      packages: "external",
      platform: "node",
      format: "esm",
      banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
      sourcemap: true,
      sourcesContent: false,
      plugins: [groupEntries(groups), keepSourcePlace],
    });
    const compiled = names.map((name) => join(outdir, `${name}.mjs`));
    const args = ["--test", `--test-reporter=${REPORTER}`, ...flags, ...compiled];
    const options = { env: { ...env, ...(inMemory && { TMPDIR: inMemory }) }, stdio: "inherit" };
    const [code] = await once(spawn(process.execPath, args, options), "exit");
    return code ?? 1;
  } finally {
    rmSync(outdir, { recursive: true, force: true });
    if (inMemory) {
      execFileSync("umount", ["--lazy", inMemory]);
      rmdirSync(inMemory);
    }
  }
}
