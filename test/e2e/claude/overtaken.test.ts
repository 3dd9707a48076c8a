// The last check of a continuation runs in a process of its own, so the conversation can move on before it answers.
import assert from "node:assert/strict";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { until } from "../../support/wait.ts";
import { startTask } from "./support/claude.ts";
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
});
