import type { RunRequest } from "./request.ts";

/** Stands for a value that we do not keep. It is left unquoted, so that a shell refuses the line until it is filled in. */
const LEFT_OUT = "<as before>";

/** Quotes a word for a POSIX shell or, on Windows, for PowerShell. */
function quote(word: string, windows: boolean): string {
  // PowerShell drops a bare `--`, and splits `-cmodel.name` at the dot.
  if (windows) return /^(-{1,2}\w[\w-]*|\w[\w./:\\=-]*)$/.test(word) ? word : `'${word.replace(/['‘’‚‛]/g, "$&$&")}'`;
  return /^[\w@%+:,./-][\w@%+=:,./-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** The line that the user can paste to resume a run's task. It holds no prompt, no instructions and no inline settings. */
export function resumeCommand(
  { name, plan }: Pick<RunRequest, "name" | "plan">,
  taskId: string,
  cwd: string,
  windows: boolean = process.platform === "win32",
): string {
  const quoted = (word: string): string => quote(word, windows);
  const args = plan.resume(taskId, "continue").flatMap((part) => {
    if (typeof part === "string") return quoted(part);
    return part.values.length > 0 && plan.isPrivate(part) ? [quoted(part.flag), LEFT_OUT] : part.words.map(quoted);
  });
  const prefix = windows ? `cd ${quoted(cwd)}; auto-continue run` : `cd ${quoted(cwd)} && auto-continue run --`;
  return [prefix, quoted(name), ...args].join(" ");
}
