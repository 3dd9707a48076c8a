import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import * as v from "valibot";
import { openHelper, withHelper } from "../../../src/hosts/codex/app-server/helper.ts";
import { byQueue } from "../../../src/hosts/codex/delivery.ts";
import { CODEX } from "../../../src/hosts/codex/info.ts";
import { readJsonLines } from "../../support/sandbox.ts";
import { enterSandbox } from "../../support/use-sandbox.ts";
import { until } from "../../support/wait.ts";

/** A helper that records each request. It refuses those for the task "refused", and dies at one for "fatal". */
const HELPER = `
readline.createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  if (!id) return;
  fs.appendFileSync(process.argv[1], JSON.stringify({ method, task: params.threadId }) + "\\n");
  if (params.threadId === "fatal") process.exit(1);
  const error = params.threadId === "refused" ? { code: -32600, message: "archived" } : undefined;
  console.log(JSON.stringify({ id, error, result: { task: params.threadId, pid: process.pid } }));
});`;

function setUp(t) {
  const sandbox = enterSandbox(t);
  const path = join(sandbox.root, "requests.jsonl");
  for (const name of ["codex", "other-codex"]) sandbox.standIn(name, `exec node -e '${HELPER}' "${path}"`);
  const requests = (name) => readJsonLines(path).filter(({ method }) => method === name);
  const allGone = () =>
    until("the helpers and their files to go", () =>
      [sandbox.processes(), readdirSync(CODEX.dataDir()), readdirSync(sandbox.env.TMPDIR)].every(
        ({ length }) => !length,
      ),
    );
  return { sandbox, requests, allGone };
}

const ask = (rpc, threadId) => rpc.request("ask", { threadId }, v.any());
const send = (taskId, commit = async () => true) =>
  byQueue({ taskId, host: { binary: null }, failedTurnId: "turn", message: "go on", commit });

describe("a shared helper", { skip: process.platform === "win32" }, () => {
  test("serves all who ask while it runs, and queues each message once", async (t) => {
    const { requests, allGone } = setUp(t);
    const first = await openHelper(null);
    const tasks = Array.from({ length: 20 }, (_, index) => `task-${index}`);
    const outcomes = await Promise.all(tasks.map((id) => send(id)));
    await first.stop();
    assert.deepEqual(new Set(outcomes.map(({ type }) => type)), new Set(["sent"]));
    assert.deepEqual(
      requests("thread/queue/add")
        .map(({ task }) => task)
        .sort(),
      tasks.sort(),
    );
    assert.equal(requests("initialize").length, 1);
    await allGone();
  });

  test("stays for a guest after the one who started it is done", async (t) => {
    const { allGone } = setUp(t);
    const first = await openHelper(null);
    const guest = await openHelper(null);
    const { pid } = await ask(first.rpc, "first");
    await first.stop();
    assert.deepEqual(await ask(guest.rpc, "guest"), { task: "guest", pid });
    await guest.stop();
    await allGone();
  });

  test("tells a guest's refusal from an unknown outcome, and sends nothing that is called off", async (t) => {
    const { requests } = setUp(t);
    const first = await openHelper(null);
    assert.deepEqual(await send("refused"), {
      type: "refused",
      route: "queue",
      detail: "thread/queue/add: archived (-32600)",
    });
    assert.equal((await send("cancelled", async () => false)).type, "called-off");
    assert.equal((await send("fatal")).type, "unknown");
    // Nobody joins a helper that has died, which would turn a send that never happened into an unknown one.
    assert.equal((await send("later")).type, "sent");
    await first.stop();
    assert.deepEqual(
      requests("thread/queue/add").map(({ task }) => task),
      ["refused", "fatal", "later"],
    );
  });

  test("that cannot start leaves every send certainly unsent", async (t) => {
    const { sandbox, allGone } = setUp(t);
    sandbox.standIn("codex", "sleep 0.1; exit 1");
    process.env.PATH = `${sandbox.bin}:/usr/bin:/bin`;
    const outcomes = await Promise.all(Array.from({ length: 6 }, () => send("task")));
    assert.deepEqual(new Set(outcomes.map(({ type }) => type)), new Set(["unavailable"]));
    await allGone();
  });

  test("is not used for another Codex, for other databases, or where it cannot be reached", async (t) => {
    const { sandbox, requests } = setUp(t);
    const first = await openHelper(null);
    await withHelper(join(sandbox.bin, "other-codex"), (rpc) => ask(rpc, "task"));
    process.env.CODEX_SQLITE_HOME = sandbox.project;
    process.env.TMPDIR = join(sandbox.root, "missing");
    const unshared = await openHelper(null);
    assert.equal((await send("task")).type, "sent");
    await Promise.all([first.stop(), unshared.stop()]);
    assert.equal(requests("initialize").length, 4);
  });
});
