// Runs a program in a real terminal: tmux, on a private socket inside the sandbox.
import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { sleep, until } from "./wait.ts";

/** A TUI takes an Enter that follows text at once for part of a paste. */
const BEFORE_ENTER_MS = 500;

let opened = 0;

/** tmux reads an argument's last semicolon as the end of a command. */
const literal = (text) => text.replace(/;$/, "\\;");

/** Starts `command` in a terminal of its own. `env` is its whole environment. The screen outlives the program. */
export async function openTerminal(sandbox, { command, env = sandbox.env, cwd = sandbox.project }) {
  const socket = join(sandbox.root, `tmux-${opened++}`);
  const tmux = async (...args) =>
    (await promisify(execFile)("tmux", ["-u", "-f", "/dev/null", "-S", socket, ...args], { env, cwd })).stdout;
  // With `env` in front there are always two arguments, so tmux runs them with no shell.
  const program = ["env", ...command].map(literal);
  await tmux("set", "-g", "remain-on-exit", "on", ";", "new-session", "-d", "-x", "160", "-y", "50", ...program);

  const terminal = {
    /** Presses a key by its tmux name, such as `Enter`, `Escape` or `C-c`. */
    press: (key) => tmux("send-keys", key),
    /** Types text and leaves it unsent. */
    write: (text) => tmux("send-keys", "-l", "--", literal(text)),
    /** Types text and presses Enter. */
    async type(text) {
      await terminal.write(text);
      await sleep(BEFORE_ENTER_MS);
      await terminal.press("Enter");
    },
    /** What is on the screen now. With "-e" it has its colours too. */
    screen: (...flags) => tmux("capture-pane", "-p", "-J", ...flags),
    /** Waits until the screen shows a text or matches a pattern, and returns the screen. */
    waitFor(expected, timeoutMs) {
      let screen = "";
      const shown = async () => {
        await sleep(75);
        screen = await terminal.screen();
        return (typeof expected === "string" ? screen.includes(expected) : expected.test(screen)) && screen;
      };
      return until(() => `${expected} on this screen:\n${screen.trimEnd()}`, shown, timeoutMs);
    },
    /** Closes the terminal, as closing its window would. */
    close: () => tmux("kill-server").catch(() => {}),
  };
  return terminal;
}
