// Finds the prompts in the text of a list, which is Markdown, plain lines, or blocks between lines of `---`.

import { readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { Lexer, type Token, type Tokens } from "marked";
import { RunRefusal, type RunRefusalCause } from "../../core/headless.ts";
import { SECOND_MS } from "../../core/time.ts";
import { acquireLock, type Lock } from "../../store/lock.ts";
import { readOwner } from "../../store/owner.ts";
import { settingsPath } from "../../store/paths.ts";
import { errorText } from "../../system/errors.ts";
import { decodeUserFile } from "../../system/user-text.ts";
import { hashOf } from "./identify.ts";

/** One prompt, as it stands in the list. */
export interface Item {
  /** What the agent is sent. */
  text: string;
  /** The text with its bullet and checkbox. */
  raw: string;
  /** From 1. */
  line: number;
  /** The state of its checkbox, if it has one. */
  ticked?: boolean | undefined;
  /** It lies between lines of `---`. */
  isBlock?: boolean;
  /** The prompts that it would be if its lines were not grouped. */
  parts: Item[];
}

/** Some of the list's text, and the line at which that begins. */
interface Span {
  raw: string;
  line: number;
}

/** Refuses a list that could be read in two ways at `line`. */
type Refuse = (cause: RunRefusalCause, line: number) => never;

const SEPARATOR = /^\s*---\s*$/;
const BULLET = /^\s*(?:[-*+]|\d+[.)])\s+/;
/** A checkbox, and not the start of a link. It may be full-width, or follow its bullet with no space. */
const CHECKBOX = /^[-*+]?[[【［][ \u3000]*([xXｘＸ])?[ \u3000]*[\]】］](?![([])\s*/;
/** A mark such as `[-]` or `[✓]`, which means done to some writers and begun to others. */
const OTHER_MARK = /^(?:\[[^\p{L}\p{N}\]]{1,2}\]\s|[✓✔✅☑])/u;
/** The start of a line, where a pasted or full-width space would hide a bullet or an indent from Markdown. */
const LINE_START = /^[^\S\n]*(?:(?:[-*+]|\d+[.)])[^\S\n]+(?:\[[^\S\n]\])?)?/gm;
/** A comment, or the rest of the text after a `<!--` that is never closed, so that no search for `-->` is repeated. */
const COMMENT = /<!--.*?(?:-->|$)/gs;
const FRONT_MATTER = /^\s*(?:\+\+\+\n.*?\n\+\+\+|---[ \t]*\n(.*?)\n?(?<=\n)(?:---|\.\.\.))[ \t]*(?:\n|$)/s;
const YAML_LINE = /^(?:[\p{L}_][\p{L}\p{N}_-]*:(?: .*)?|[\s#-].*|)$/u;
const USUAL_KEY = /^(?:title|date|tags|author|created|updated|description|aliases|status):/im;

const lineBreaks = (text: string): number => text.split("\n").length - 1;

/** Gives each of some consecutive pieces of text the line at which it begins. */
function withLines<T extends { raw: string }>(pieces: T[], firstLine: number): (T & Span)[] {
  let next = firstLine;
  return pieces.map((piece) => {
    const line = next;
    next += lineBreaks(piece.raw);
    return { ...piece, line };
  });
}

const tokensOf = ({ raw, line }: Span): (Token & Span)[] => withLines(new Lexer().blockTokens(raw, []), line);

/** The lines of a span that are not blank. */
const linesOf = ({ raw, line }: Span): Span[] =>
  raw.split("\n").flatMap((text, index) => (text.trim() ? { raw: text, line: line + index } : []));

/** Replaces each comment that is closed. */
const replaceComments = (text: string, replacement: (comment: string) => string): string =>
  text.replace(COMMENT, (comment) => (/^<!--.*-->$/s.test(comment) ? replacement(comment) : comment));

const isComment = ({ type, raw }: Token): boolean => type === "html" && raw.trimStart().startsWith("<!--");

/** Whether a token is a heading, a comment, a rule or white space, none of which is ever a prompt. */
const isDecoration = (token: Token): boolean =>
  ["heading", "hr", "space"].includes(token.type) || (isComment(token) && !replaceComments(token.raw, () => "").trim());

/** Makes an item of a line or of a list's entry. One that is struck through counts as ticked. */
function itemOf({ raw, line }: Span): Item {
  const bullet = BULLET.exec(`${raw} `)?.[0] ?? "";
  const indent = new RegExp(`\\n {1,${bullet.length || 1}}`, "g");
  const content = raw.slice(bullet.length).replace(indent, "\n").trim();
  const box = CHECKBOX.exec(content);
  const text = content.slice(box?.[0].length);
  const struck = /^~~(.+)~~(?=\n|$)/;
  const lines = linesOf({ raw, line });
  const ticked = struck.test(text) || (box ? !!box[1] : undefined);
  return { text: text.replace(struck, "$1"), raw, line, ticked, parts: lines.length > 1 ? lines.map(itemOf) : [] };
}

/** Reads tokens that have a Markdown list among them. Each top-level entry is a prompt, with all that is nested in it. */
function readEntries(tokens: (Token & Span)[], refuse: Refuse): Item[] {
  const entries: Span[] = [];
  const indentOf = ({ raw }: Span): number => raw.search(/\S/);
  let open: Span | undefined;
  const add = (span: Span, isEntry: boolean): void => {
    // Nest whatever is indented further than the `open` entry. Markdown wants three spaces under "1.", and people type two.
    if (open && indentOf(span) > indentOf(open) + 1) open.raw = `${open.raw.trimEnd()}\n${span.raw}`;
    else if (isEntry) {
      open = span;
      entries.push(open);
    } else refuse("list-stray-text", span.line);
  };
  for (const token of tokens) {
    if (token.type === "heading") open = undefined;
    if (isDecoration(token)) continue;
    if (token.type !== "list") add(token, false);
    else
      for (const entry of withLines((token as Tokens.List).items, token.line)) {
        // Refuse a line that is not indented. Markdown joins it to the entry above, but it may be a prompt of its own.
        const loose = linesOf(entry).find(({ raw }, index) => index > 0 && /^\S/.test(raw));
        if (loose) refuse("list-stray-text", loose.line);
        add(entry, true);
      }
  }
  const items = entries.map(itemOf).filter(({ text }) => replaceComments(text, () => "").trim());
  const isChecklist = items.some(({ ticked }) => ticked === false);
  const odd = items.find(({ text, ticked }) => ticked === undefined && (isChecklist || OTHER_MARK.test(text)));
  return odd ? refuse("list-no-checkbox", odd.line) : items;
}

/** Reads a span with no separator in it, as a Markdown list if it has one, and otherwise as one prompt a line. */
function readUngrouped(span: Span, refuse: Refuse): Item[] {
  const tokens = tokensOf(span);
  if (tokens.some(({ type }) => type === "list")) return readEntries(tokens, refuse);
  return tokens.flatMap((token) => {
    const { type, raw, line } = token;
    // Markdown takes every line above a row of dashes for a heading, where the writer may have meant a separator.
    if (type === "heading" && /^.+\n.+\n.|\n *-+\s*$/.test(raw.trim())) refuse("list-grouping", line);
    if (isDecoration(token)) return [];
    const uncommented = replaceComments(raw, (comment) =>
      isComment(token) || comment.includes("\n") ? "\n".repeat(lineBreaks(comment)) : comment,
    );
    if (type === "table" || /^\s*(```|~~~|<!--)/.test(uncommented)) refuse("list-grouping", line);
    const lines = linesOf({ raw: uncommented, line });
    // Refuse a list that is indented, quoted or inside a tag. Read by lines, its steps and tags would run as prompts.
    const hidesList = type !== "paragraph" && lines.some(({ raw }) => BULLET.test(raw.replace(/^[\s>]+/, "")));
    return hidesList ? refuse("list-grouping", line) : lines.map(itemOf);
  });
}

/** Makes one prompt of a whole span. */
function blockOf(span: Span, refuse: Refuse): Item {
  const block = { text: span.raw.trim(), raw: span.raw, line: linesOf(span)[0]?.line ?? span.line, isBlock: true };
  try {
    return { ...block, parts: readUngrouped(span, refuse) };
  } catch {
    return { ...block, parts: linesOf(span).map(itemOf) };
  }
}

/** Cuts a span at its lines of only `---`, apart from those in a code block, in a comment or nested in an entry. */
function splitAtSeparators(body: Span): Span[] {
  const spans = [{ raw: "", line: body.line }];
  for (const token of tokensOf(body)) {
    const isQuoted = isComment(token) || (token.type === "code" && /\n *(```|~~~)+[`~\s]*$/.test(token.raw));
    for (const { raw, line } of withLines(
      token.raw.split(/(?<=\n)/).map((raw) => ({ raw })),
      token.line,
    )) {
      const last = spans[spans.length - 1] as Span;
      if (isQuoted || !SEPARATOR.test(raw) || (token.type === "list" && /^\s/.test(raw))) last.raw += raw;
      else spans.push({ raw: "", line: line + lineBreaks(raw) });
    }
  }
  return spans;
}

/** Reads the spans between separators. Each is one prompt, whatever it holds, unless the file is a checklist. */
function readBlocks(spans: Span[], refuse: Refuse): Item[] {
  const blocks = spans.flatMap((span) => {
    const first = tokensOf(span).find((token) => !isDecoration(token));
    return first ? { block: blockOf(span, refuse), hasCheckbox: itemOf(first).ticked !== undefined } : [];
  });
  if (!blocks.some(({ hasCheckbox }) => hasCheckbox)) return blocks.map(({ block }) => block);
  // With one checkbox to a block, both readings agree. Otherwise `---` may be a separator, or a checklist's ornament.
  const agree = blocks.every(({ block, hasCheckbox }) => hasCheckbox && block.parts.length <= 1);
  return agree ? blocks.flatMap(({ block }) => block.parts) : refuse("list-separator", (spans[1]?.line ?? 2) - 1);
}

/** What follows the front matter. A first block can look like that too, as "fix: the login" does. */
function withoutFrontMatter(text: string, refuse: Refuse): Span {
  const [head, yaml] = FRONT_MATTER.exec(text) ?? [];
  const isYaml = yaml && /^[^\s#-]/m.test(yaml) && yaml.split("\n").every((line) => YAML_LINE.test(line));
  if (!head || (yaml !== undefined && !isYaml)) return { raw: text, line: 1 };
  const body = { raw: text.slice(head.length), line: 1 + lineBreaks(head) };
  if (!yaml || USUAL_KEY.test(yaml)) return body;
  const isList = splitAtSeparators(body).length === 1 && tokensOf(body).some(({ type }) => type === "list");
  return isList ? body : refuse("list-front-matter", 1);
}

/** A list's prompts. If it has no separator, `whole` is what it would be as one block. */
export interface List {
  path: string;
  items: Item[];
  whole?: Item;
}

/** Reads the text of the list at `path`. Throws a `RunRefusal` that names the line if it could be read in two ways. */
export function parseList(content: string, path: string): List {
  const refuse: Refuse = (cause, line) => {
    throw new RunRefusal(cause, `${path}:${line}`);
  };
  const plainSpaces = (start: string): string => start.replaceAll("\u00a0", " ").replaceAll("\u3000", "  ");
  const body = withoutFrontMatter(content.replace(/\r\n?/g, "\n").replace(LINE_START, plainSpaces), refuse);
  const spans = splitAtSeparators(body);
  if (spans.length > 1) return { path, items: readBlocks(spans, refuse) };
  return { path, items: readUngrouped(body, refuse).filter(({ text }) => text), whole: blockOf(body, refuse) };
}

// Reads a file of prompts, and locks it against other runs.

const MAX_LIST_BYTES = 1024 * 1024;

function readBytes(path: string): Buffer {
  try {
    const stats = statSync(path);
    // Refuse anything but a regular file, since the list is read again after each prompt and a pipe cannot be.
    if (!stats.isFile()) throw new RunRefusal("list-unreadable", path);
    if (stats.size > MAX_LIST_BYTES) throw new RunRefusal("list-too-big", path);
    return readFileSync(path);
  } catch (error) {
    throw error instanceof RunRefusal ? error : new RunRefusal("list-unreadable", errorText(error));
  }
}

/** The prompts in a file. Throws a `RunRefusal`. */
export function readList(path: string): List {
  const text = decodeUserFile(readBytes(path));
  if (text === null) throw new RunRefusal("list-encoding", path);
  const list = parseList(text, path);
  if (list.items.length === 0) throw new RunRefusal("list-empty", path);
  return list;
}

const RELOCK_EVERY_MS = 5 * SECOND_MS;

/** A run's lock on a list or a results folder. */
export interface RunLock {
  /** Throws a `RunRefusal` if another run has taken the lock, as it may while this one is suspended. */
  assertHeld(): void;
  release(): Promise<void>;
}

/** Locks a list or a results folder against other runs, of any agent. Throws a `RunRefusal` if another run has it. */
export async function lockForRun(path: string): Promise<RunLock> {
  const dir = join(dirname(settingsPath()), "lists", hashOf(realpathSync.native(path)));
  const take = (): Promise<Lock | null> => acquireLock(dir, "list");
  let lock = await take();
  if (!lock) throw new RunRefusal("list-in-use", path);
  // Retake the lock if it has gone stale, as it does while the machine sleeps, unless another run has taken it.
  const timer = setInterval(async () => {
    if (lock && !lock.held() && !lock.takenOver()) lock = (await take().catch(() => null)) ?? lock;
  }, RELOCK_EVERY_MS).unref();
  return {
    assertHeld() {
      if (readOwner(dir)?.pid !== process.pid) throw new RunRefusal("list-taken-over", path);
    },
    async release() {
      clearInterval(timer);
      await lock?.release();
    },
  };
}
