// `auto-continue run` in front of real Windows Codex, behind npm's codex.cmd.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CLI } from "../support/cli.ts";
import { prepareCodexHome } from "../support/codex-home.ts";
import { limitIn } from "../support/limits.ts";
import { reply, startProvider } from "../support/provider.ts";
import { REPO } from "../support/sandbox.ts";
import { sandboxFor } from "../support/use-sandbox.ts";
import { WINE } from "../support/wine.ts";

const AWKWARD = 'one "two" & echo %PATH% | ^ !x! <y>\n继续 \\"end\\';
const EXEC = ["exec", "--skip-git-repo-check"];

/** Puts Codex on the sandbox's PATH as `npm install -g` does, with the .cmd file cut down to the line that matters. */
async function setUp(t, ...replies) {
  const [sandbox, provider] = [sandboxFor(t), await startProvider()];
  t.after(provider.close);
  provider.fallback = (response) => replies.shift()(response);
  prepareCodexHome(sandbox, provider);
  sandbox.configure({ "retry.delaySeconds": 0, "limit.marginSeconds": 0, "limit.message": "resume", notify: false });
  const [prefix, codex] = [WINE?.codex ?? REPO, join("node_modules", "@openai", "codex")];
  mkdirSync(join(sandbox.bin, codex, "bin"), { recursive: true });
  for (const file of ["package.json", join("bin", "codex.js")])
    copyFileSync(join(prefix, codex, file), join(sandbox.bin, codex, file));
  writeFileSync(join(sandbox.bin, "codex.cmd"), `@SET dp0=%~dp0\r\n"node"  "%dp0%\\${codex}\\bin\\codex.js" %*\r\n`);
  const env = { ...sandbox.env, NODE_PATH: join(prefix, "node_modules") };
  const run = (...args) =>
    new Promise((resolve) => {
      const options = { env, cwd: sandbox.project };
      execFile(process.execPath, [CLI, "run", ...args], options, (error, stdout, stderr) =>
        resolve({ code: error?.code ?? 0, stdout, stderr }),
      ).stdin.end();
    });
  return { sandbox, provider, run };
}

test("the prompt reaches Codex whole, and a 429 and a limit are resumed in the same task", async (t) => {
  const { provider, run } = await setUp(t, reply.status(429), limitIn(1), reply.ok("全部完成"));
  const { code, stdout, stderr } = await run("--", "codex", ...EXEC, AWKWARD);
  assert.deepEqual([code, stdout], [0, "全部完成\n"], stderr);
  assert.deepEqual(
    provider.requestsOf(provider.requests[0].taskId).map(({ userTexts }) => userTexts.at(-1)),
    [AWKWARD, "继续", "resume"],
  );
});

test("a path to the .cmd file works with no `--`, and the way on is quoted for PowerShell", async (t) => {
  const { sandbox, provider, run } = await setUp(t, limitIn(3600));
  const program = join(sandbox.bin, "CODEX.CMD");
  const { code, stderr } = await run("--max-wait", "0", program, ...EXEC, "-o", "it's $here", "work");
  assert.equal(code, 75, stderr);
  assert.ok(stderr.includes(`cd '${sandbox.project}'; auto-continue run --max-wait 0 `), stderr);
  assert.ok(stderr.includes(` -o 'it''s $here' resume ${provider.requests[0].taskId} continue`), stderr);
});
