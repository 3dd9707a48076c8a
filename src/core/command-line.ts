// Splits another program's command line into options and operands, so that it can be put together again with changes.
// Node's `parseArgs` knows no optional or variadic values, and commander does not keep the words as they were typed.

/** How many values an option takes. */
type Arity = "none" | "one" | "optional" | "many";

/** A program's options. */
export interface Grammar {
  /** The long names of each arity. */
  names: Partial<Record<Arity, string[]>>;
  /** The long name of each one-letter option. */
  letters: Record<string, string>;
  /** Words that are never taken for the value of an unknown option. */
  subcommands: string[];
}

/** An option in a command line, with its values. */
export interface Option {
  /** The long name, with no dashes. */
  name: string;
  /** The name as it was typed: `-m`, `--model`. */
  flag: string;
  values: string[];
  /** The arguments that repeat this option by itself, even if it was typed in a cluster such as `-abc`. */
  words: string[];
  /** Where it stands among the arguments. */
  index: number;
  /** The `Grammar` lists it. */
  known: boolean;
}

/** An argument that is neither an option nor an option's value. */
interface Operand {
  text: string;
  index: number;
  /** It follows `--`, so it is no subcommand. */
  literal: boolean;
}

export interface CommandLine {
  options: Option[];
  operands: Operand[];
}

const isFlag = (word: string): boolean => word.length > 1 && word.startsWith("-");

/** Splits arguments as clap and commander do. An unknown option gets the next word as its value, which may be wrong. */
export function splitCommandLine(args: string[], { names, letters, subcommands }: Grammar): CommandLine {
  const line: CommandLine = { options: [], operands: [] };
  const arityOf = (name: string): Arity | undefined =>
    (Object.keys(names) as Arity[]).find((arity) => names[arity]?.includes(name));
  let next = 0;

  function takeValues(arity: Arity | undefined): string[] {
    const start = next;
    const follows = (): boolean => next < args.length && !isFlag(args[next] ?? "");
    if (arity === "one" || arity === "many") next++;
    else if (arity === "optional" ? follows() : !arity && follows() && !subcommands.includes(args[next] ?? "")) next++;
    while (arity === "many" && follows()) next++;
    return args.slice(start, next);
  }

  /** Adds an option. `attached` is the rest of the flag's word: `=x` or, after a letter, `x`. */
  function addOption(name: string, flag: string, attached: string, index: number): void {
    const arity = arityOf(name);
    const values = attached ? [attached.replace(/^=/, "")] : takeValues(arity);
    const words = attached ? [flag + attached] : [flag, ...values];
    line.options.push({ name, flag, values, words, index, known: arity !== undefined });
  }

  function addCluster([letter = "", ...rest]: string[], index: number): void {
    const name = letters[letter] ?? letter;
    const goesOn = rest.length > 0 && arityOf(name) === "none";
    addOption(name, `-${letter}`, goesOn ? "" : rest.join(""), index);
    if (goesOn) addCluster(rest, index);
  }

  for (let literal = false; next < args.length; ) {
    const index = next++;
    const text = args[index] ?? "";
    const [, name, attached = ""] = /^--([^=]+)(.*)$/s.exec(text) ?? [];
    if (literal || !isFlag(text)) line.operands.push({ text, index, literal });
    else if (text === "--") literal = true;
    else if (name) addOption(name, `--${name}`, attached, index);
    else addCluster([...text.slice(1)], index);
  }
  return line;
}

/** Makes an option that the user did not type. */
export function newOption(name: string, values: string[]): Option {
  return { name, flag: `--${name}`, values, words: [`--${name}`, ...values], index: -1, known: true };
}

/** The last of the options that has one of these names. */
export const findOption = (options: Option[], ...names: string[]): Option | undefined =>
  options.findLast(({ name }) => names.includes(name));

/** Finds an unknown option that took the next word as its value. That word may really be an operand. */
export const findAmbiguousOption = (options: Option[]): Option | undefined =>
  options.find(({ known, words }) => !known && words.length > 1);
