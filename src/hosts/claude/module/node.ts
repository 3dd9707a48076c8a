import * as v from "valibot";
import { SCRIPT } from "../names.ts";
import type { Engine } from "./engine.ts";
import { type Message, MessageSchema } from "./protocol.ts";

const LineSchema = v.pipe(v.string(), v.parseJson(), MessageSchema);

/** Runs one of `main.cjs`'s short jobs, and returns what it printed: nothing, if it could not run. */
export async function runJob($: Engine, job: string, input: object): Promise<string> {
  try {
    const { stdout } = await $.process.run(["node", `${$.plugin.root}/${SCRIPT}`, job], {
      stdin: JSON.stringify(input),
    });
    return stdout;
  } catch (error) {
    $.ui.log(`${job} could not run: ${error}`, { to: "debug" });
    return "";
  }
}

/** The message on a line, if there is one. */
export function parseMessage(line: string): Message | null {
  const result = v.safeParse(LineSchema, line);
  return result.success ? result.output : null;
}

/** Runs a watcher to its end, handing over each of its messages. Says whether it ended well. */
export async function runWatcher($: Engine, input: object, onMessage: (message: Message) => void): Promise<boolean> {
  try {
    const output = $.process.spawn({
      argv: ["node", `${$.plugin.root}/${SCRIPT}`, "watch"],
      input: JSON.stringify(input),
    });
    for (let partial = ""; ; ) {
      const piece = await output.next();
      if (piece.done) return piece.value.code === 0;
      if (piece.value.stream !== "stdout") continue;
      const lines = (partial + piece.value.text).split("\n");
      partial = lines.pop() ?? "";
      for (const message of lines.map(parseMessage)) if (message) onMessage(message);
    }
  } catch (error) {
    $.ui.log(`the watcher could not run: ${error}`, { to: "debug" });
    return false;
  }
}
