import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { runHelper } from "../../../src/hosts/codex/app-server/helper.ts";
import { codexBinary, installPlugins, PLUGIN, prepareCodexHome } from "../../support/codex-home.ts";
import { serveMarketplace } from "../../support/git-marketplace.ts";
import { startProvider } from "../../support/provider.ts";
import { readJsonLines } from "../../support/sandbox.ts";
import { enterSandbox } from "../../support/use-sandbox.ts";
import { until } from "../../support/wait.ts";

test("our helper's attempt to upgrade a git marketplace fetches nothing", {
  skip: process.platform === "win32",
}, async (t) => {
  const sandbox = enterSandbox(t);
  const [provider, marketplace] = [await startProvider(), await serveMarketplace(t, sandbox)];
  t.after(provider.close);
  prepareCodexHome(sandbox, provider);
  await installPlugins(sandbox, codexBinary(), [PLUGIN], marketplace.url);
  await marketplace.push();
  marketplace.requests = 0;

  // Git's own trace tells when the attempt is over.
  const trace = join(sandbox.root, "git-trace.jsonl");
  process.env.GIT_TRACE2_EVENT = trace;
  const hasEnded = () => {
    const events = readJsonLines(trace);
    const attempt = events.find(({ argv }) => argv?.includes(marketplace.url));
    return attempt && events.some(({ event, sid }) => event === "exit" && sid === attempt.sid);
  };
  await runHelper(codexBinary(), () => until("Codex to try the upgrade", hasEnded));
  assert.equal(marketplace.requests, 0);
});
