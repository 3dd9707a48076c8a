type Output =
  | { decision: "block"; reason: string }
  | { systemMessage?: string; hookSpecificOutput?: { hookEventName: string; additionalContext: string } };

const escaped = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** What a hook prints. Windows PowerShell passes it through the console's code page, which ASCII alone survives. */
export const hookOutput = (output: Output): string => JSON.stringify(output).replace(/[^ -~]/g, escaped);
