// Bundles src/ into the committed dist/ folders. `--check` writes nothing and fails if one is stale.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import { TARGETS } from "./bundle-targets.mjs";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const { values } = parseArgs({ options: { check: { type: "boolean" } } });

const SHARED = {
  bundle: true,
  platform: "node",
  target: "node20.19",
  format: "cjs",
  mainFields: ["module", "main"],
  // Node's own modules do the job of these two, at none of the size.
  alias: { "readable-stream": "node:stream", "graceful-fs": "node:fs" },
  // Optional native speed-ups of ws.
  external: ["bufferutil", "utf-8-validate"],
  legalComments: "none",
  metafile: true,
  write: false,
};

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

/** The files of one dist/ folder, by name. */
async function bundle({ files }) {
  const output = new Map();
  const inputs = [];
  for (const [name, { entry, ...options }] of Object.entries(files)) {
    const result = await build({ ...SHARED, ...options, entryPoints: [entry], outfile: name });
    output.set(name, result.outputFiles[0].text);
    const used = Object.entries(Object.values(result.metafile.outputs)[0].inputs);
    inputs.push(...used.filter(([, { bytesInOutput }]) => bytesInOutput > 0).map(([path]) => path));
  }
  return output.set("THIRD-PARTY-NOTICES.txt", notices(inputs));
}

for (const target of TARGETS) {
  const output = await bundle(target);
  const present = existsSync(target.dir) ? readdirSync(target.dir) : [];
  for (const file of new Set([...output.keys(), ...present])) {
    const path = join(target.dir, file);
    const text = output.get(file);
    if (present.includes(file) && readFileSync(path, "utf8") === text) continue;
    if (values.check) {
      console.error(`${path} is stale: run "npm run bundle" and commit the result.`);
      process.exitCode = 1;
    } else if (text === undefined) {
      rmSync(path);
    } else {
      mkdirSync(target.dir, { recursive: true });
      writeFileSync(path, text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
    }
  }
}
