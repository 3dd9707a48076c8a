import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import * as v from "valibot";
import type { Finding } from "../../core/finding.ts";
import { SECOND_MS } from "../../core/time.ts";
import type { Language } from "../../messages/language.ts";
import { OMP_WORDS } from "../../messages/omp.ts";
import { programOutput } from "../../system/programs.ts";
import { readLimits } from "./limits.ts";

const PLUGIN = "omp-usage-limit-resume";
const TESTED_VERSION = "18.2.3";
const TIMEOUT_MS = 30 * SECOND_MS;

const PluginsSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ npm: v.array(v.object({ name: v.string(), enabled: v.boolean() })) }),
);

/** What an omp command prints, or null if it fails. omp is asked since profiles and XDG move its folders. */
const ask = (args: string): Promise<string | null> =>
  programOutput(["omp", ...args.split(" ")], TIMEOUT_MS).then(
    (output) => output.trim(),
    () => null,
  );

async function diagnoseExtension(language: Language): Promise<Finding[]> {
  const words = OMP_WORDS[language].doctor;
  const plugins = v.safeParse(PluginsSchema, await ask("plugin list --json"));
  const linked = plugins.success ? plugins.output.npm.find(({ name }) => name === PLUGIN) : undefined;
  const agentDir = await ask("config path");
  const copied = agentDir !== null && existsSync(join(agentDir, "extensions", `${PLUGIN}.js`));
  if (!copied && !linked) return [{ level: "note", text: plugins.success ? words.notInstalled : words.unanswered }];
  if (!copied && !linked?.enabled) return [{ level: "problem", text: words.disabled, fix: words.enable }];

  const findings: Finding[] = [{ level: "ok", text: words.installed }];
  if (copied && linked?.enabled) findings.push({ level: "note", text: words.twice });
  if ((await ask("config get codexResets.autoRedeem")) === "unset") {
    findings.push({ level: "note", text: `${words.dialog} ${words.noDialog}` });
  }
  for (const text of readLimits(process.env, language).problems) {
    findings.push({ level: "problem", text, fix: words.fixVariable });
  }
  return findings;
}

/** Checks omp and our extension in it, for `auto-continue doctor`. Empty when omp is not on this machine. */
export async function diagnoseOmp(language: Language): Promise<Finding[]> {
  const words = OMP_WORDS[language].doctor;
  const version = (await ask("--version"))?.match(/^omp\/(\d+\.\d+\.\d+)/)?.[1];
  if (!version) return existsSync(join(homedir(), ".omp", "agent")) ? [{ level: "note", text: words.notOnPath }] : [];
  return [
    version === TESTED_VERSION
      ? { level: "ok", text: words.version(version) }
      : { level: "note", text: words.untested(version, TESTED_VERSION) },
    ...(await diagnoseExtension(language)),
  ];
}
