// Runs test files after compiling them in one go. Loading TypeScript anew for each file would take as long as running
// many of them.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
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

const REPORTER = new URL("source-reporter.mjs", import.meta.url);

/** Starts the files in the order given, and returns the exit code. `flags` go to Node's test runner. */
export async function runCompiled(files, flags, env = process.env) {
  mkdirSync(".cache", { recursive: true });
  const outdir = mkdtempSync(join(".cache", "test-"));
  // Node's runner sorts its files by name.
  const names = files.map((file, index) => `${String(index).padStart(3, "0")}.${basename(file, ".ts")}`);
  // Tests store many small files, and each Codex sets up several databases. That costs less in memory than on a disk.
  const inMemory = process.env.TEST_NAMESPACE && mkdtempSync(join(tmpdir(), "m"));
  if (inMemory) execFileSync("mount", ["-t", "tmpfs", "tmpfs", inMemory]);
  try {
    await build({
      entryPoints: files.map((file, index) => ({ in: file, out: names[index] })),
      outdir,
      outExtension: { ".js": ".mjs" },
      bundle: true,
      packages: "external",
      platform: "node",
      format: "esm",
      banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
      sourcemap: true,
      sourcesContent: false,
      plugins: [keepSourcePlace],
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
