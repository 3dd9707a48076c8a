// The chat's copy of the terminal's grammar. Hooks cannot afford to load commander, so they read this table instead.
import { fileURLToPath } from "node:url";
import { defineProgram } from "../../../src/cli/program.ts";

export const GRAMMAR_PATH = fileURLToPath(new URL("../../../src/core/terminal-commands.json", import.meta.url));

function operandOf(argument) {
  const name = argument.argChoices?.join("|") ?? argument.name() + (argument.variadic ? "..." : "");
  return argument.required ? `<${name}>` : `[${name}]`;
}

function usagesOf(command, name) {
  const operands = command.commands.length > 0 ? ["<command>"] : command.registeredArguments.map(operandOf);
  const options = command.options.map(({ flags }) => flags.replace(",", ""));
  return [
    [name, [...operands, ...options].join(" ")],
    ...command.commands.flatMap((each) => usagesOf(each, `${name} ${each.name()}`)),
  ];
}

/** Each command's operands and then its options, by the command's name. Commander adds `help` itself. */
export const terminalGrammar = () =>
  Object.fromEntries([
    ...defineProgram({}).commands.flatMap((each) => usagesOf(each, each.name())),
    ["help", "[command]"],
  ]);
