// Bundles src/ into the committed dist/ folders, and copies package.json's version into each plugin's manifest.
// `--check` writes nothing and fails if one is stale.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { build, transform } from "esbuild";
import { PLUGINS } from "./bundle-plugins.mjs";
import { TARGETS } from "./bundle-targets.mjs";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const { values } = parseArgs({ options: { check: { type: "boolean" } } });

// esbuild is written in Go, and runs for a second or two. Trade memory for the time that its garbage collector takes.
process.env.GOGC ??= "400";

/** Our sources are modules, so they must run in strict mode. esbuild does not add this for files that a plugin resolves. */
const STRICT = '"use strict";';

const SHARED = {
  absWorkingDir: process.cwd(),
  bundle: true,
  platform: "node",
  target: "node20.19",
  format: "cjs",
  mainFields: ["module", "main"],
  alias: {
    // Node's own modules do the job of these two, at none of the size.
    "readable-stream": "node:stream",
    "graceful-fs": "node:fs",
    // Take only the client. The package's index also brings in its server.
    ws: "./node_modules/ws/lib/websocket.js",
  },
  // Optional native speed-ups of ws, and optional extras of the proxy agents.
  external: ["bufferutil", "utf-8-validate", "kerberos", "supports-color"],
  banner: { js: STRICT },
  legalComments: "none",
  metafile: true,
  write: false,
};

/** The scripts that are started by whatever Node the user has. On one that is too old, old-node.cjs runs in their place. */
const ENTRY_SCRIPTS = ["hook.cjs", "main.cjs", "auto-continue.cjs"];
const NODE_CHECK = `${STRICT}\nif (!process.getBuiltinModule) return require("./old-node.cjs");`;
/** Gives old-node.cjs the one function that our code needs and an old Node lacks. */
const NODE_SHIM = `${STRICT}\nprocess.getBuiltinModule = require;`;
/** The check is reached only if the file parses, and Ubuntu 22.04 still ships Node 12. */
const OLDEST_SYNTAX = { target: "node12.22" };

/** A target's files, with what its entry scripts need beside them. */
function withCompanions(files) {
  const all = {};
  for (const [name, options] of Object.entries(files)) {
    all[name] = options;
    if (!ENTRY_SCRIPTS.includes(name)) continue;
    all[name] = { ...options, banner: { js: NODE_CHECK }, ...OLDEST_SYNTAX };
    all["old-node.cjs"] = { entry: "src/entries/old-node.ts", banner: { js: NODE_SHIM }, ...OLDEST_SYNTAX };
  }
  return all;
}

/** The shell scripts that start a Codex plugin's hook, as [name, text] pairs. */
async function launchers() {
  const { outputFiles } = await build({
    ...SHARED,
    format: "esm",
    entryPoints: ["src/hosts/codex/hooks/launchers.ts"],
  });
  const { LAUNCHERS } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  return Object.entries(LAUNCHERS);
}

function notices(inputs) {
  const folders = inputs.map((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0]).filter(Boolean);
  const sections = [...new Set(folders)].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const file = readdirSync(folder).find((entry) => /^licen[sc]e/i.test(entry));
    const text = file ? readFileSync(join(folder, file), "utf8").replaceAll("\r\n", "\n").trim() : "";
    return `${name} ${version} (${license})\n\n${text}\n`;
  });
  return ["The files in this folder bundle these packages.\n", ...sections].join(`\n${"-".repeat(79)}\n\n`);
}

/**
 * V8 keeps a script's text for good, at two bytes a character if any one is beyond Latin-1. esbuild escapes those in
 * strings, but not in regular expressions, or in the `String.raw` pieces that we build some from.
 */
const toAscii = (script) =>
  script.replace(/[^\0-~]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** What `minify` has returned, by its arguments. Most libraries are in several bundles. */
const minified = new Map();

/**
 * Minifies one file's part of a bundle. An ES module's part loses only its white space: if it has an `import`, esbuild
 * takes it for a whole module, and would rename the top-level names that the other parts use.
 */
function minify(text, format) {
  const key = `${format} ${text}`;
  const how = format === "esm" ? { minifyWhitespace: true } : { minify: true };
  if (!minified.has(key)) minified.set(key, transform(text, { ...how, target: SHARED.target, lineLimit: 120 }));
  return minified.get(key);
}

/**
 * Minifies a large bundle's libraries, to save room on disk and the memory that its text takes. Each of their files keeps
 * its heading and its top-level names, and our own code stays as it was written.
 */
async function compact(script, format) {
  const files = script.split(/^(?=\/\/ (?:src\/|node_modules\/|generated:))/m).map(async (text) => {
    const [heading] = /^\/\/ node_modules.*\n/.exec(text) ?? [];
    return heading ? `${heading}${(await minify(text, format)).code}\n` : text;
  });
  return toAscii((await Promise.all(files)).join(""));
}

/** Builds files that have the same options in one run of esbuild, which then parses each source once. */
async function buildTogether(files) {
  const [{ options }] = files;
  const { outputFiles, metafile } = await build({
    ...SHARED,
    ...options,
    plugins: [...PLUGINS, ...(options.plugins ?? [])],
    entryPoints: files.map(({ entry, start }, index) => ({
      in: start ? `start:${entry}:${start}` : entry,
      out: String(index),
    })),
    outdir: ".",
  });
  const finish = async ({ path, text }) => {
    const { dir, name, isLarge } = files[Number.parseInt(basename(path), 10)];
    const used = Object.entries(metafile.outputs[basename(path)].inputs).filter(([, input]) => input.bytesInOutput > 0);
    return {
      dir,
      name,
      text: isLarge ? await compact(text, options.format) : text,
      inputs: used.map(([input]) => input),
    };
  };
  return Promise.all(outputFiles.map(finish));
}

/** Builds every file of every target. */
async function buildAll() {
  const groups = new Map();
  for (const { dir, files } of TARGETS) {
    for (const [name, { entry, start, isLarge, ...options }] of Object.entries(withCompanions(files))) {
      const key = JSON.stringify(options);
      groups.set(key, [...(groups.get(key) ?? []), { dir, name, entry, start, isLarge, options }]);
    }
  }
  return (await Promise.all([...groups.values()].map(buildTogether))).flat();
}

/** Gives a file this text, or removes it if there is none. With `--check` it only reports a difference. */
function update(path, text) {
  if (existsSync(path) && readFileSync(path, "utf8") === text) return;
  if (values.check) {
    console.error(`${path} is stale: run "npm run bundle" and commit the result.`);
    process.exitCode = 1;
  } else if (text === undefined) {
    rmSync(path);
  } else {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
  }
}

const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const MANIFESTS = [".codex-plugin/plugin.json", ".claude-plugin/plugin.json", "package.json"];

const [built, launcherFiles] = await Promise.all([buildAll(), launchers()]);
for (const target of TARGETS) {
  const own = built.filter(({ dir }) => dir === target.dir);
  const output = new Map([
    ...(target.files["hook.cjs"] ? launcherFiles : []),
    ...own.map(({ name, text }) => [name, text]),
    ["THIRD-PARTY-NOTICES.txt", notices(own.flatMap(({ inputs }) => inputs))],
  ]);
  const present = existsSync(target.dir) ? readdirSync(target.dir) : [];
  for (const file of new Set([...output.keys(), ...present])) update(join(target.dir, file), output.get(file));
  const manifest = MANIFESTS.map((name) => join(target.dir, "..", name)).find(existsSync);
  update(manifest, readFileSync(manifest, "utf8").replace(/"version": "[^"]*"/, `"version": "${version}"`));
}
