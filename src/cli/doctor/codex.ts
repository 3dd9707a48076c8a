import { existsSync } from "node:fs";
import * as v from "valibot";
import type { Finding } from "../../core/finding.ts";
import { isOlder } from "../../core/version.ts";
import { breaksShellQuoting, isGuardCommand } from "../../guard/global-hooks.ts";
import { GUARD_PLUGIN } from "../../guard/paths.ts";
import { runHelper } from "../../hosts/codex/app-server/helper.ts";
import { CODEX_PLUGIN, codexHome } from "../../hosts/codex/info.ts";
import { codexCommands } from "../../hosts/codex/process/binary.ts";
import { DOCTOR_WORDS } from "../../messages/doctor.ts";
import type { Language } from "../../messages/language.ts";
import { versionOf } from "../../system/programs.ts";
import { lastCodexBinary } from "../stored-tasks.ts";

const OLDEST_CODEX = "0.150.0";
const FIRST_WITH_TRIGGERS = "0.162.0";

const HookSchema = v.object({
  eventName: v.string(),
  command: v.nullish(v.string()),
  pluginId: v.nullish(v.string(), ""),
  enabled: v.boolean(),
  trustStatus: v.string(),
});
const HooksSchema = v.object({ data: v.array(v.object({ hooks: v.array(HookSchema) })) });

type Hook = v.InferOutput<typeof HookSchema>;

function checkApproval(name: string, hooks: Hook[], language: Language): Finding {
  const words = DOCTOR_WORDS[language];
  const off = hooks.filter(({ enabled, trustStatus }) => !enabled || !["trusted", "managed"].includes(trustStatus));
  if (off.length === 0) return { level: "ok", text: words.approved(name) };
  return {
    level: "problem",
    text: words.unapproved(name, off.map(({ eventName }) => eventName).join(", ")),
    fix: words.approve,
  };
}

async function checkPlugins(binary: string | null, optional: boolean, language: Language): Promise<Finding[]> {
  const words = DOCTOR_WORDS[language];
  const list = async (): Promise<Hook[]> =>
    (await runHelper(binary, (rpc) => rpc.request("hooks/list", { cwds: [codexHome()] }, HooksSchema))).data[0]
      ?.hooks ?? [];
  const hooks = existsSync(codexHome()) ? await list() : [];
  const of = (plugin: string): Hook[] => hooks.filter(({ pluginId }) => pluginId.startsWith(`${plugin}@`));
  const globalGuard = hooks.filter(({ pluginId, command }) => !pluginId && isGuardCommand(command));
  const [main, guard] = [of(CODEX_PLUGIN), [...of(GUARD_PLUGIN), ...globalGuard]];

  const findings: Finding[] = [];
  const text = words.notInstalled(CODEX_PLUGIN);
  if (main.length > 0) findings.push(checkApproval(CODEX_PLUGIN, main, language));
  else if (optional || guard.length > 0) findings.push({ level: "note", text });
  else findings.push({ level: "problem", text, fix: words.run(`codex plugin add ${CODEX_PLUGIN}@${CODEX_PLUGIN}`) });
  if (guard.length > 0) findings.push(checkApproval(GUARD_PLUGIN, guard, language));
  if (globalGuard.length > 0 && globalGuard.length < guard.length) {
    findings.push({ level: "problem", text: words.guardTwice, fix: words.run("auto-continue guard uninstall-hook") });
  }
  return findings;
}

/** Checks Codex and our plugins in it. With `optional`, the user has another agent, and may not want them. */
export async function diagnoseCodex(optional: boolean, language: Language): Promise<Finding[]> {
  const words = DOCTOR_WORDS[language];
  const binary = lastCodexBinary();
  let version: string | null = null;
  for (const command of codexCommands(binary)) version ??= await versionOf(command);
  if (!version)
    return [
      optional
        ? { level: "note", text: words.noCodex }
        : { level: "problem", text: words.noCodex, fix: words.installCodex },
    ];
  if (isOlder(version, OLDEST_CODEX))
    return [{ level: "problem", text: words.codexTooOld(version), fix: words.updateCodex(OLDEST_CODEX) }];

  const findings: Finding[] = [
    isOlder(version, FIRST_WITH_TRIGGERS)
      ? { level: "note", text: words.codexCannotHold(version) }
      : { level: "ok", text: words.codex(version) },
  ];
  if (breaksShellQuoting(codexHome())) findings.push({ level: "problem", text: words.badHome, fix: words.moveHome });
  return [...findings, ...(await checkPlugins(binary, optional, language))];
}
