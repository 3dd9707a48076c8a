/** Makes text from outside safe to print: a folder's name can hold escape sequences and line breaks. */
export const plain = (text: string): string => text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");

/** The same for text of several lines. */
export const plainLines = (text: string): string => text.split("\n").map(plain).join("\n");

// Builds command lines for the user to paste: for a POSIX shell or, on Windows, for PowerShell.

/** Quotes one word. */
export function quoteWord(word: string, windows: boolean): string {
  // PowerShell drops a bare `--`, and splits `-cmodel.name` at the dot.
  if (windows) return /^(-{1,2}\w[\w-]*|\w[\w./:\\=-]*)$/.test(word) ? word : `'${word.replace(/['‘’‚‛]/g, "$&$&")}'`;
  return /^[\w@%+:,./-][\w@%+=:,./-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** A line that runs `command`, which is already quoted, in a folder. */
export const inFolder = (cwd: string, command: string, windows: boolean): string =>
  cwd ? `cd ${quoteWord(cwd, windows)}${windows ? ";" : " &&"} ${command}` : command;
