import { applyEdits, createScanner, findNodeAtLocation, modify, type Node, parseTree } from "jsonc-parser";
import type { SettingKey } from "./schema.ts";

/** Where a key stands in the file, written flat (`"retry.mode"`) or nested. */
function locationsOf(text: string, key: SettingKey): string[][] {
  const tree = parseTree(text);
  return [[key], key.split(".")].filter((location) => tree && findNodeAtLocation(tree, location));
}

/** The offset of the comma that follows a node, if one does. */
function commaAfter(text: string, node: Node): number | null {
  const scanner = createScanner(text, true);
  scanner.setPosition(node.offset + node.length);
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : null;
}

/** Cuts out a range, and its line if nothing else is left on it. */
function cut(text: string, start: number, end: number): string {
  const [before, after] = [text.slice(0, start), text.slice(end)];
  const alone = /\n[ \t]*$/.test(before) && /^[ \t]*\r?\n/.test(after);
  return alone ? before.replace(/[ \t]*$/, "") + after.replace(/^[ \t]*\r?\n/, "") : before + after;
}

/** Removes a property and its comma. jsonc-parser's own removal would take the comments around it too. */
function removeAt(text: string, location: string[]): string {
  const tree = parseTree(text);
  const property = tree && findNodeAtLocation(tree, location)?.parent;
  if (!property) return text;
  const end = property.offset + property.length;
  const ownComma = commaAfter(text, property);
  if (ownComma !== null) return cut(cut(text, ownComma, ownComma + 1), property.offset, end);
  const previous = property.parent?.children?.at(-2);
  const comma = previous ? commaAfter(text, previous) : null;
  const rest = cut(text, property.offset, end);
  return comma === null ? rest : cut(rest, comma, comma + 1);
}

function removeGroupIfBlank(text: string, name: string): string {
  const tree = parseTree(text);
  const group = tree && findNodeAtLocation(tree, [name]);
  return group && /^\{\s*\}$/.test(text.slice(group.offset, group.offset + group.length))
    ? removeAt(text, [name])
    : text;
}

/** A settings file's text with one key set, or removed if `value` is undefined. Comments and other keys stay. */
export function editSettingsText(text: string, key: SettingKey, value: unknown): string {
  const locations = locationsOf(text, key);
  if (value === undefined) {
    const [group = key] = key.split(".");
    return locations.length > 0 ? removeGroupIfBlank(locations.reduce(removeAt, text), group) : text;
  }
  const options = { formattingOptions: { insertSpaces: true, tabSize: 2 } };
  return applyEdits(text, modify(text, locations[0] ?? key.split("."), value, options));
}

/** Whether the text names a key, rather than leaving it to its default. */
export const isWritten = (text: string, key: SettingKey): boolean => locationsOf(text, key).length > 0;
