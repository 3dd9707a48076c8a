// The reference's tables that are made from the source. Each stands in a page between two comments that name it.
// Biome leaves those pages alone, since a table that it had padded would count as stale.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { defineProgram } from "../../../src/cli/program.ts";
import { TEXT_RULES } from "../../../src/core/failures/rules.ts";
import { REASONS } from "../../../src/core/policy/state.ts";
import { SETTING_KEYS, SETTING_RULES } from "../../../src/core/settings/schema.ts";
import { eventName, isMilestone, wordedEvents } from "../../../src/messages/events.ts";
import { describeReason } from "../../../src/messages/reasons.ts";
import { SETTING_WORDS } from "../../../src/messages/settings.ts";
import { LIST_LIMITS, SETTING_MEANINGS } from "./meanings.ts";

export const REFERENCE_DIR = fileURLToPath(new URL("../../../docs/reference", import.meta.url));
const REGION = /(<!-- generated: (\S+) -->\n).*?(<!-- end generated -->)/gs;
/** A default that is longer than this stands below the table. */
const MAX_CELL_LENGTH = 20;

/** How the help of each `task` argument begins. The page says that once, above the table. */
const WHAT_A_TASK_IS = /^a task's id, .*? folder's name/;

const code = (text) => `\`${text}\``;
/** Outside code marks, Markdown would take `<url>` for a tag. */
const prose = (text) => text.replace(/`[^`]*`|<(?!br>)/g, (match) => (match === "<" ? "&lt;" : match));
const row = (cells) => `| ${cells.map((cell) => prose(cell).replaceAll("|", "\\|")).join(" | ")} |\n`;
const table = (heads, rows) => [heads, heads.map(() => "---"), ...rows].map(row).join("");

function commandRows(command, path) {
  if (command.commands.length > 0) return command.commands.flatMap((each) => commandRows(each, [...path, each.name()]));
  const help = command.createHelp();
  const parts = [
    ...help
      .visibleArguments(command)
      .map((each) => [each.name(), help.argumentDescription(each).replace(WHAT_A_TASK_IS, "a task")]),
    ...command.options.map((each) => [each.flags, help.optionDescription(each)]),
  ];
  const usage = [...path, command.usage().replace("[options]", "").trim()].join(" ").trim();
  const details = parts.flatMap(([term, text]) => (text ? `${code(term)}: ${text}` : []));
  return [[code(usage), [command.description(), ...details].join("<br>")]];
}

const hasLongDefault = (key) => JSON.stringify(SETTING_RULES[key].default).length > MAX_CELL_LENGTH;

function settingRow(key) {
  const rule = SETTING_RULES[key];
  const [accepts, meaning] = [rule.expected?.(SETTING_WORDS.en) ?? LIST_LIMITS[key], SETTING_MEANINGS[key]];
  if (!accepts || !meaning) throw new Error(`Describe the setting ${key} in test/docs/reference/meanings.ts.`);
  return [code(key), hasLongDefault(key) ? "See below" : code(JSON.stringify(rule.default)), accepts, meaning];
}

/** The events of a task's history get a row each. The rest are only named. */
function eventsTable() {
  const [told, rest] = [true, false].map((wanted) =>
    wordedEvents().filter((event) => isMilestone({ event }) === wanted),
  );
  const rows = told.map((event) => [code(event), eventName(event, "en")]);
  const others = `The others are for diagnosis, and \`logs\` words them too: ${rest.map(code).join(", ")}.\n`;
  return `${table(["`event`", "`logs` says"], rows)}\n${others}`;
}

const TABLES = {
  commands: () => table(["`auto-continue …`", "Does"], commandRows(defineProgram({}), [])),
  settings: () =>
    [
      table(["Key", "Default", "Accepts", "Meaning"], SETTING_KEYS.map(settingRow)),
      ...SETTING_KEYS.filter(hasLongDefault).map((key) => `${code(key)}: "${SETTING_RULES[key].default}"\n`),
    ].join("\n"),
  events: eventsTable,
  reasons: () =>
    table(
      ["`reason`", "Meaning"],
      REASONS.map((reason) => [code(reason), describeReason(reason, "en")]),
    ),
  rules: () =>
    table(
      ["`rule`", "Kind", "Examples"],
      TEXT_RULES.map(({ name, kind, examples }) => [code(name), code(kind), examples.map(code).join(" ")]),
    ),
};

export const TABLE_NAMES = Object.keys(TABLES);

/** Each reference page as it is stored, as it should be, and the names of its tables. */
export const referencePages = () =>
  readdirSync(REFERENCE_DIR).map((name) => {
    const path = join(REFERENCE_DIR, name);
    const stored = readFileSync(path, "utf8").replaceAll("\r\n", "\n");
    const fresh = stored.replace(REGION, (_, start, table, end) => `${start}\n${TABLES[table]()}\n${end}`);
    return { name, path, stored, fresh, tables: [...stored.matchAll(REGION)].map((match) => match[2]) };
  });
