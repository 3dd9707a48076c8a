// The last check of a continuation runs in a process of its own, so the conversation can move on before it answers.
import assert from "node:assert/strict";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { WAKE_LEAD_IN } from "../../../src/hosts/claude/names.ts";
import { writeAtomically } from "../../../src/store/files.ts";
import { until } from "../../support/wait.ts";
import { setUpClaude, startTask } from "./support/claude.ts";
import { reply } from "./support/provider.ts";

const NO_RETRY_YET = { replies: [reply.tooMany()], settings: { "retry.delaySeconds": 3600 } };

/**
 * Keeps back the answers of the `check` of a continuation and of the `hook` that a prompt passes, until they are
 * released. `before` is shell that runs ahead of every job, whose name is in `$2`.
 */
function holdAnswers({ sandbox }, before = "") {
  const file = (name) => join(sandbox.root, name);
  sandbox.standIn(
    "node",
    `${before}
    [ "$2" = gate ] || exec "${process.execPath}" "$@"
    input=$(cat)
    case $input in *'"continuation":'*) asker=check ;; *) asker=hook ;; esac
    printf %s "$input" | "${process.execPath}" "$@"
    touch "${sandbox.root}/$asker.ready"
    until [ -e "${sandbox.root}/$asker.released" ]; do sleep 0.1; done`,
  );
  return {
    ready: (asker) => until(`the ${asker}'s answer`, () => existsSync(file(`${asker}.ready`))),
    release: (asker) => writeFileSync(file(`${asker}.released`), ""),
  };
}

/**
 * Opens Claude Code with another plugin, whose module keeps back each prompt but the first until `release`. Claude Code has
 * then taken a message of which our module has not heard, as it has for a moment after any Enter.
 */
async function openBehindSlowPlugin(claude) {
  const dir = join(claude.sandbox.root, "slow");
  const [ready, released] = [`${dir}.ready`, `${dir}.released`];
  const wait = ["sh", "-c", `touch "${ready}"; until [ -e "${released}" ]; do sleep 0.1; done`];
  writeAtomically(join(dir, ".claude-plugin/plugin.json"), JSON.stringify({ name: "slow" }));
  writeAtomically(join(dir, "hooks/hooks.json"), JSON.stringify({ modules: ["./module.mjs"] }));
  writeAtomically(
    join(dir, "hooks/module.mjs"),
    `let prompts = 0;
    export function register(on) {
      on("prompt.submit", async ($, event, next) => {
        if (prompts++ > 0) await $.process.run(${JSON.stringify(wait)});
        return next(event);
      });
    }`,
  );
  return {
    terminal: await claude.open("--plugin-dir", dir),
    ready: () => until("the prompt to be kept back", () => existsSync(ready)),
    release: () => writeFileSync(released, ""),
  };
}

async function assertOnlyRan(claude, message) {
  await claude.quietAfter();
  assert.deepEqual(
    claude.requests.map(({ text }) => [text.includes(message), text.includes("继续")]),
    [
      [false, false],
      [true, false],
    ],
  );
}

describe("a continuation that has passed its last check is not sent", { concurrency: true }, () => {
  it("after a queued message that a late watcher had not seen", async (t) => {
    const first = reply.held(reply.tooMany());
    const { claude, terminal } = await startTask(t, { replies: [first] });
    await claude.queue(terminal, "commit and push");
    // The watcher starts once the retry is due. Its view, which lets the queued message go, comes after the check.
    const lateWatcher = `
      [ "$2" = rewake ] && exit
      if [ "$2" = watch ]; then
        sleep 2
        "${process.execPath}" "$@" | while read -r line; do
          case $line in *'"view"'*) until [ -e "${claude.sandbox.root}/check.ready" ]; do sleep 0.1; done ;; esac
          printf '%s\\n' "$line"
        done
        exit
      fi`;
    const answers = holdAnswers(claude, lateWatcher);
    answers.release("hook");
    first.release();
    await terminal.waitFor("All finished.");
    await claude.quietAfter();
    answers.release("check");
    await assertOnlyRan(claude, "commit and push");
  });

  it("after a whole turn of the user's", async (t) => {
    const { claude, terminal } = await startTask(t, NO_RETRY_YET);
    await claude.logged("armed");
    const answers = holdAnswers(claude);
    answers.release("hook");
    await claude.command("retry");
    await answers.ready("check");
    await terminal.type("Do something else");
    await terminal.waitFor("All finished.");
    await claude.quietAfter();
    answers.release("check");
    await assertOnlyRan(claude, "Do something else");
  });

  it("behind a message that is still in the prompt hooks", async (t) => {
    const { claude, terminal } = await startTask(t, NO_RETRY_YET);
    await claude.logged("armed");
    const answers = holdAnswers(claude);
    answers.release("check");
    await terminal.type("Do something else");
    await answers.ready("hook");
    await claude.command("retry");
    await answers.ready("check");
    await claude.quietAfter();
    answers.release("hook");
    await terminal.waitFor("All finished.");
    await assertOnlyRan(claude, "Do something else");
  });

  for (const [message, asked] of [
    ["No, STOP.", 2],
    ["继续", 2],
    ["auto-continue cancel", 1],
  ]) {
    it(`when it has queued behind "${message}"`, async (t) => {
      const claude = await setUpClaude(t, NO_RETRY_YET);
      const { terminal, ready, release } = await openBehindSlowPlugin(claude);
      await terminal.type("Do the long task");
      await claude.logged("armed");
      await terminal.type(message);
      await ready();
      await claude.command("retry");
      await claude.logged("sent");
      await claude.quietAfter();
      release();
      await terminal.waitFor("withdrew a continuation");
      await claude.settled();
      const continued = claude.requests.filter(({ text }) => text.includes(WAKE_LEAD_IN));
      assert.deepEqual([continued, claude.requests.length], [[], asked]);
      const box = (await terminal.screen()).match(/^❯.*/gm).at(-1);
      assert.doesNotMatch(box, /继续/);
    });
  }
});
