// Makes text safe for a terminal: to print, or to paste as a command into a POSIX shell or, on Windows, PowerShell.
/**
 * Replaces control characters in text from outside, since a folder's name, say, can hold escape sequences and line
 * breaks.
 */
export const plain = (text: string): string => text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");

/** Like `plain`, but keeps line breaks. */
export const plainLines = (text: string): string => text.split("\n").map(plain).join("\n");

/** Quotes one word of a command line, if the shell needs that. */
export function quoteWord(word: string, windows: boolean): string {
  // Quote more words for PowerShell, which drops a bare `--` and splits `-cmodel.name` at the dot.
  if (windows) return /^(-{1,2}\w[\w-]*|\w[\w./:\\=-]*)$/.test(word) ? word : `'${word.replace(/['‘’‚‛]/g, "$&$&")}'`;
  return /^[\w@%+:,./-][\w@%+=:,./-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** A line that runs `command`, which is already quoted, in a folder. */
export const inFolder = (cwd: string, command: string, windows: boolean): string =>
  cwd ? `cd ${quoteWord(cwd, windows)}${windows ? ";" : " &&"} ${command}` : command;
