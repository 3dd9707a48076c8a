// No command of the terminal's or the manual's reaches the model when it is sent in a chat.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { marked } from "marked";
import { defineProgram } from "../../src/cli/program.ts";
import { chatCommandOf, slashCommandOf } from "../../src/core/chat-command.ts";
import { REPO } from "../support/sandbox.ts";
import { markdownPages } from "./pages.ts";
import { GRAMMAR_PATH, terminalGrammar } from "./reference/grammar.ts";

const NAMED = /^\/?(auto-continue|自动继续) /;
/** What the manual quotes from the screen, or writes in place of any command. */
const NO_COMMAND = /^\S+ (…$|\d|is |needs |已|需要)|。$/;

const pasted = (line) => [line, `$ ${line}`, `\`${line}\``, `\`\`\`sh\n${line}\n\`\`\``, `\`\`\`\n$ ${line}\n\`\`\`\n`];

/** Every way to call a command and those under it, each with the verb that it must be read as. */
function callsOf(command, verb) {
  const operands = command.registeredArguments.map(
    (each) => each.argChoices?.[0] ?? (verb === "run" ? "-- x y z" : "api"),
  );
  const required = operands.filter((_, index) => command.registeredArguments[index].required);
  const options = command.options.flatMap(({ short, long, required }) =>
    [short, long].flatMap((flag) => (flag ? `${flag}${required ? " 1" : ""}` : [])),
  );
  const calls = [
    [],
    ["--help"],
    operands,
    ...options.map((option) => [option, ...required]),
    [...options, ...operands],
  ];
  return [
    ...calls.map((words) => ({ verb, args: [verb, ...words].join(" ") })),
    ...command.commands.flatMap((each) => callsOf(each, `${verb} ${each.name()}`)),
  ];
}

function tokensOf(page) {
  const found = [];
  marked.walkTokens(marked.lexer(readFileSync(join(REPO, page), "utf8")), (token) => void found.push(token));
  return found;
}

const manual = markdownPages()
  .filter((page) => page !== "CHANGELOG.md")
  .flatMap(tokensOf);

test("the chat's grammar is the terminal's", () => {
  assert.deepEqual(JSON.parse(readFileSync(GRAMMAR_PATH, "utf8")), terminalGrammar(), 'Run "npm run docs:reference".');
});

test("every command of the terminal is read as that command, with each of its options", () => {
  const calls = defineProgram({}).commands.flatMap((each) => callsOf(each, each.name()));
  const sameAs = { config: "config show", "guard bypass": "bypass" };
  assert.ok(calls.length > 100);
  const wrong = calls.filter(({ verb, args }) =>
    [slashCommandOf(args), ...pasted(`auto-continue ${args}`).map(chatCommandOf)].some(
      (read) => read?.verb !== (sameAs[verb] ?? verb),
    ),
  );
  assert.deepEqual(wrong, []);
});

test("every command in the manual is a command in the chat, however it is pasted", () => {
  const lines = manual
    .filter(({ type }) => type === "code" || type === "codespan")
    .flatMap(({ text }) => text.split("\n"))
    .filter((line) => NAMED.test(line) && !NO_COMMAND.test(line));
  assert.ok(lines.length > 100);
  const isKnown = (message) => (chatCommandOf(message)?.verb ?? "unknown") in terminalGrammar();
  assert.deepEqual(
    [...new Set(lines)].flatMap(pasted).filter((message) => !isKnown(message)),
    [],
  );
});

test("so is a whole example that has only commands in it", () => {
  const blocks = manual.filter(
    ({ type, text }) => type === "code" && text.split("\n").every((line) => NAMED.test(line)),
  );
  assert.ok(blocks.some(({ text }) => text.includes("\n")));
  assert.deepEqual(
    blocks.map(({ raw }) => raw).filter((raw) => !chatCommandOf(raw)),
    [],
  );
});

test("each Chinese spelling in the reference means a command of its row", () => {
  const { rows } = manual.find(({ type, header }) => type === "table" && header[1]?.text === "In Chinese");
  const verbsIn = ({ tokens }) =>
    tokens
      .filter(({ type }) => type === "codespan")
      .map(({ text }) => chatCommandOf(`auto-continue ${text.replace(/ \[.*|\|.*/, "")}`)?.verb);
  for (const [english, chinese] of rows) {
    assert.ok(
      verbsIn(english).every((verb) => verb in terminalGrammar()),
      english.text,
    );
    assert.deepEqual(new Set(verbsIn(chinese)), new Set(verbsIn(english)), chinese.text);
  }
});
