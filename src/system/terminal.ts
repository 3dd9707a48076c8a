// Prints to the terminal: lines, colours and tables.

import { styleText } from "node:util";
import stringWidth from "string-width";

type Style = Parameters<typeof styleText>[0];

/** Colours text for a terminal that wants it. */
export const paint = (style: Style, text: string): string =>
  process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb" ? styleText(style, text) : text;

/** Writes each line to standard output. */
export function print(...lines: string[]): void {
  for (const line of lines) process.stdout.write(`${line}\n`);
}

/** Lines up columns by the width that they take on screen, where a Chinese character takes two cells. */
export function table(rows: string[][]): string[] {
  const widthOf = (column: number): number =>
    rows.reduce((most, row) => Math.max(most, stringWidth(row[column] ?? "")), 0);
  const widths = rows[0]?.map((_, column) => widthOf(column)) ?? [];
  const pad = (cell: string, column: number): string => cell + " ".repeat((widths[column] ?? 0) - stringWidth(cell));
  return rows.map((row) => row.map(pad).join("  ").trimEnd());
}
