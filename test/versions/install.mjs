import { execSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { prefixOf, SUPPORTED, TOO_OLD } from "./releases.mjs";

for (const release of [TOO_OLD, ...SUPPORTED]) {
  const cwd = prefixOf(release);
  mkdirSync(cwd, { recursive: true });
  writeFileSync(join(cwd, "package.json"), "{}");
  execSync(`npm install --no-save --no-audit --no-fund @openai/codex@${release}`, { cwd, stdio: "inherit" });
}
