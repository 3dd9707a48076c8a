// Runs a program in a real terminal: tmux, on a private socket inside the sandbox.
import { execFile, spawnSync } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { sleep, until } from "./wait.ts";

/** A TUI takes an Enter that it reads straight after text for part of a paste. Counted from when the text shows. */
const BEFORE_ENTER_MS = 500;
/** The time that a TUI gets to draw what a key has changed, before its screen is first read. */
const AFTER_KEY_MS = 75;
/** The time that a dialog gets to act on a key, before the key counts as ignored. */
const IGNORED_AFTER_MS = 3000;
/** How a line of input starts in Codex, Claude Code and omp. */
const INPUT_MARK = /^(?:›|❯|╰─)\s/;
/** How Codex and Claude Code mark the entry of a menu that Enter would take. */
const MENU_MARKS = ["›", "❯"];

/** Options for a test that opens a terminal. */
export const NEEDS_TMUX = { skip: spawnSync("tmux", ["-V"]).status !== 0 && "tmux is not installed" };

let opened = 0;

/** tmux reads an argument's last semicolon as the end of a command. */
const literal = (text) => text.replace(/;$/, "\\;");

const shows = (screen, expected) => (typeof expected === "string" ? screen.includes(expected) : expected.test(screen));

/** For each line of input on a screen, whether it starts with `text`. */
const inputLines = (screen, text) =>
  screen
    .split("\n")
    .filter((line) => INPUT_MARK.test(line))
    .map((line) => line.replace(INPUT_MARK, "").startsWith(text));

/**
 * Whether a text was typed between two readings of `inputLines`. A line that was sent earlier looks like the one being
 * typed, and can leave the screen meanwhile. A menu under the input has the same mark as a line of input.
 */
const wasTyped = (before, after) =>
  (after.at(-1) && !before.at(-1)) || after.filter(Boolean).length > before.filter(Boolean).length;

/** Starts `command` in a terminal of its own. `env` is its whole environment. The screen outlives the program. */
export async function openTerminal(sandbox, { command, env = sandbox.env, cwd = sandbox.project }) {
  const socket = join(sandbox.root, `tmux-${opened++}`);
  const tmux = async (...args) =>
    (await promisify(execFile)("tmux", ["-u", "-f", "/dev/null", "-S", socket, ...args], { env, cwd })).stdout;
  // With `env` in front there are always two arguments, so tmux runs them with no shell.
  const program = ["env", ...command].map(literal);
  await tmux("set", "-g", "remain-on-exit", "on", ";", "new-session", "-d", "-x", "160", "-y", "50", ...program);

  async function untilScreen(what, check) {
    let screen = "";
    const shown = async () => {
      screen = await terminal.screen();
      return (await check(screen)) && screen;
    };
    await sleep(AFTER_KEY_MS);
    return until(() => `${what} on this screen:\n${screen.trimEnd()}`, shown);
  }

  /** Presses `key` until `isDone`, because Codex and Claude Code ignore the keys that arrive just as a dialog opens. */
  async function pressUntil(key, what, isDone) {
    let pressedAtMs = Number.NEGATIVE_INFINITY;
    await untilScreen(`${key} to act, so that ${what},`, async (screen) => {
      if (isDone(screen)) return true;
      if (performance.now() - pressedAtMs < IGNORED_AFTER_MS) return false;
      await terminal.press(key);
      pressedAtMs = performance.now();
    });
  }

  const terminal = {
    /** Presses a key by its tmux name, such as `Enter`, `Escape` or `C-c`. */
    press: (key) => tmux("send-keys", key),
    /** Types text, waits until the program has read it, and leaves it unsent. */
    async write(text) {
      const before = inputLines(await terminal.screen(), text);
      await tmux("send-keys", "-l", "--", literal(text));
      await untilScreen(`"${text}" to be typed`, (screen) => wasTyped(before, inputLines(screen, text)));
    },
    /** Types text and presses Enter, or another key. */
    async type(text, key = "Enter") {
      await terminal.write(text);
      await sleep(BEFORE_ENTER_MS);
      await terminal.press(key);
    },
    /** What is on the screen now. With "-e" it has its colours too. */
    screen: (...flags) => tmux("capture-pane", "-p", "-J", ...flags),
    /** Waits until the screen shows a text or matches a pattern, and returns the screen. */
    waitFor: (expected) => untilScreen(expected, (screen) => shows(screen, expected)),
    /** Waits until the screen no longer shows a text. */
    waitUntilGone: (text) => untilScreen(`"${text}" to go`, (screen) => !screen.includes(text)),
    /** Waits for a dialog that shows `dialog`, and closes it with `key`. */
    async answer(dialog, key) {
      await terminal.waitFor(dialog);
      await pressUntil(key, `${dialog} goes`, (screen) => !shows(screen, dialog));
    },
    /** Waits for a menu, moves its mark down to the entry that starts with `entry`, and takes that. */
    async choose(entry) {
      const isMarked = (screen) => MENU_MARKS.some((mark) => screen.includes(`${mark} ${entry}`));
      await terminal.waitFor(entry);
      await pressUntil("Down", `"${entry}" is marked`, isMarked);
      await pressUntil("Enter", `"${entry}" is taken`, (screen) => !isMarked(screen));
    },
    /** Closes the terminal, as closing its window would. */
    close: () => tmux("kill-server").catch(() => {}),
  };
  return terminal;
}
