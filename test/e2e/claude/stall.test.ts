// Turns that hang, and turns that only take long, in real Claude Code.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { sleep, until } from "../../support/wait.ts";
import { startTask } from "./support/claude.ts";
import { reply } from "./support/provider.ts";

/** Long enough that a busy machine does not look like a stall. */
const STALL_MS = 6000;
const settings = { "stall.minutes": STALL_MS / 60_000, "retry.mode": "persistent" };

const FINISH_FIRST = /Finish the interrupted work first/;

const sse = (event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`;
const usage = { input_tokens: 1, output_tokens: 1 };

/** Opens a reply, and sends `piece` five times a second. After `forMs`, it ends the reply. */
const trickle =
  (piece, forMs = Number.POSITIVE_INFINITY) =>
  async (response) => {
    const message = { id: "msg_slow", type: "message", role: "assistant", model: "m", content: [], usage };
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.write(sse({ type: "message_start", message }));
    response.write(sse({ type: "content_block_start", index: 0, content_block: { type: "text", text: "" } }));
    for (const untilMs = Date.now() + forMs; Date.now() < untilMs && !response.destroyed; await sleep(200))
      response.write(sse(piece));
    response.write(sse({ type: "content_block_stop", index: 0 }));
    response.write(sse({ type: "message_delta", delta: { stop_reason: "end_turn" }, usage }));
    response.end(sse({ type: "message_stop" }));
  };
const finished = (claude) => until("the task to finish", () => claude.taskDir() && claude.record().policy.finishedAtMs);

describe("a turn that does not end", { concurrency: 2 }, () => {
  it("is interrupted when it gets only keep-alives, and not for a long command or a reply that streams", async (t) => {
    const words = { type: "content_block_delta", index: 0, delta: { type: "text_delta", text: "word " } };
    const { claude, terminal } = await startTask(t, {
      settings,
      claudeSettings: { permissions: { allow: ["Bash"], defaultMode: "default" } },
      replies: [
        trickle({ type: "ping" }),
        reply.tool("Bash", { command: `timeout ${(1.7 * STALL_MS) / 1000} tail -f /dev/null` }),
        trickle(words, 1.7 * STALL_MS),
      ],
    });
    await claude.logged("resumed");
    await finished(claude);
    await terminal.waitFor(/word word/);
    const counts = ["stalled", "interrupting"].map((name) => claude.events(name).length);
    assert.deepEqual([counts, claude.requests.length], [[1, 1], 3]);
    assert.match(claude.requests[1].text, /Do the long task[\s\S]*继续/);
  });

  it("is continued when it hangs in the middle of a reply", async (t) => {
    const { claude, terminal } = await startTask(t, { settings, replies: [reply.partial("I will now edit")] });
    await claude.logged("resumed");
    await terminal.waitFor("All finished.");
    await finished(claude);
    assert.deepEqual([claude.events("cancelled"), claude.requests.length], [[], 2]);
    assert.match(claude.requests[1].text, /Do the long task[\s\S]*继续/);
    assert.doesNotMatch(claude.requests[1].text, FINISH_FIRST);
  });

  it("is finished first by a queued message, or a background job's notice, that our interrupt lets go", async (t) => {
    const { claude, terminal } = await startTask(t, {
      // The test's own `retry` asks for each interrupt, once the prompt is in the queue.
      settings: { "stall.minutes": settings["stall.minutes"] },
      claudeSettings: { permissions: { allow: ["Bash"], defaultMode: "default" } },
      replies: [
        reply.partial("I will now edit"),
        reply.tool("Bash", { command: "until [ -e go ]; do sleep 0.1; done", run_in_background: true }),
        reply.partial("I will now test"),
      ],
    });
    await claude.queue(terminal, "then commit");
    await claude.logged("stalled");
    await claude.command("retry");
    await until("the second hang", () => claude.requests.length === 3);
    writeFileSync(join(claude.sandbox.project, "go"), "");
    await claude.logged("stalled", 2);
    await claude.command("retry");
    await terminal.waitFor("All finished.");
    const notes = claude.requests.map(({ text }) => text.match(new RegExp(FINISH_FIRST, "g"))?.length ?? 0);
    assert.deepEqual(notes, [0, 1, 1, 2]);
    assert.match(claude.requests[1].text, /then commit/);
  });

  it("is reported with modules off, and left to the user", async (t) => {
    const { claude } = await startTask(t, { settings, modules: false, replies: [() => {}] });
    const { event, message } = await until("the notification", () => claude.sandbox.notifications()[0]);
    assert.equal(event, "stalled");
    assert.match(message, /We cannot interrupt this turn/);
  });
});
