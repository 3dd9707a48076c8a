import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { codexRunner } from "../e2e/headless/support.ts";
import { codexBinary } from "../support/codex-home.ts";
import { reply } from "../support/provider.ts";
import { prefixOf, SUPPORTED } from "./releases.mjs";

describe("a headless run is resumed, and loses no prompt to a failed compaction", { concurrency: 2 }, () => {
  for (const release of SUPPORTED) {
    test(`Codex ${release}`, async (t) => {
      const replies = [reply.status(429), reply.ok(), reply.status(429)];
      const { run, requests } = await codexRunner(t, replies, codexBinary(prefixOf(release)));
      assert.equal((await run(["codex", "exec", "one"])).stdout, "done\n");
      const compacting = ["-c", "model_auto_compact_token_limit=1"];
      const { stdout, stderr } = await run(["codex", "exec", ...compacting, "resume", "--last", "-"], "two");
      assert.equal(stdout, "done\n", stderr);
      assert.equal(requests.at(-1).userTexts.filter((text) => text === "two").length, 1);
    });
  }
});
