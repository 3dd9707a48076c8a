// What is played for the manual. Each scene returns its samples by name. The provider's replies are scripted, the sleep
// inhibitor and the notifier are stand-ins, and the settings are the defaults. In the output, only the home is replaced.
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { codexRunner } from "../../e2e/headless/support.ts";
import { launchBrowser } from "../../support/browser.ts";
import { GUARD, PLUGIN } from "../../support/codex-home.ts";
import { startTask } from "../../support/codex-task.ts";
import { startDashboard } from "../../support/dashboard.ts";
import { standInInhibitor } from "../../support/inhibitor.ts";
import { blockedFor, limitIn } from "../../support/limits.ts";
import { reply, usageBody } from "../../support/provider.ts";
import { REPO } from "../../support/sandbox.ts";
import { secondsFromNow, until } from "../../support/wait.ts";
import { startWorld } from "../../support/world.ts";

const RESET_SECONDS = 7200;

const PROMPTS = {
  en: { api: "Migrate the orders API to v2", web: "Fix the flaky login tests", docs: "Translate the user guide" },
  "zh-CN": { api: "把订单接口迁移到 v2", web: "修复不稳定的登录测试", docs: "翻译用户指南" },
};
const LAST_REPLIES = {
  en: "12 of 14 tests pass. I skipped the refund endpoint, which needs a decision.",
  "zh-CN": "14 个测试通过了 12 个。退款接口需要你来决定，我先跳过了。",
};
const EDIT = `apply_patch <<'EOF'
*** Begin Patch
*** Add File: src/routes.ts
+export {};
*** Add File: src/orders.ts
+export {};
*** End Patch
EOF`;
const SCREENSHOTS = { en: "docs/dashboard.png", "zh-CN": "docs/zh-CN/dashboard.png" };

function useDefaults(sandbox, language) {
  standInInhibitor(sandbox);
  sandbox.standIn("notify-send", "");
  sandbox.configure({ language, notify: true });
}

/** The home's name has a space, so a shell line quotes it. A `~` must not be quoted. */
const sample = ({ home }, ...lines) =>
  lines
    .join("\n")
    .replaceAll(home, "~")
    .replace(/'(~\/\w+)'/g, "$1")
    .trimEnd();

/** Runs `auto-continue`, and gives the command with what it printed. */
async function typed({ sandbox, cli }, line) {
  const { stdout, stderr } = await cli(...line.split(" "));
  return sample(sandbox, `$ auto-continue ${line}`, stdout + stderr);
}

function taskIn(world, folder, ...replies) {
  const project = join(world.sandbox.home, folder);
  mkdirSync(project);
  return startTask({ ...world, sandbox: { ...world.sandbox, project } }, replies);
}

async function photographDashboard(t, sandbox, language) {
  const { url } = await startDashboard(sandbox);
  const browser = await launchBrowser();
  t.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 860, height: 600 }, deviceScaleFactor: 1.5 });
  await page.route("**/state?*", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: sample(sandbox, await response.text()) });
  });
  await page.goto(url.href);
  const finished = page.locator(".card").nth(2);
  await finished.locator("summary").click();
  await finished.getByText(LAST_REPLIES[language]).waitFor();
  await page.setViewportSize({ width: 860, height: await page.evaluate(() => document.documentElement.scrollHeight) });
  await page.screenshot({ path: join(REPO, SCREENSHOTS[language]) });
  await page.unrouteAll({ behavior: "ignoreErrors" });
}

/** One task gets through a 429 and a cut stream, one meets a usage limit, and one runs out of balance. */
async function morning(t, language) {
  const world = await startWorld(t, { beforeInstall: ({ sandbox }) => useDefaults(sandbox, language) });
  const prompts = PROMPTS[language];
  const replies = [reply.status(429), reply.cut(), reply.shell(EDIT), reply.ok(LAST_REPLIES[language])];
  const api = await taskIn(world, "api", ...replies);
  const doctor = sample(world.sandbox, await api.ask("auto-continue doctor"));
  const overnight = sample(world.sandbox, await api.ask("auto-continue overnight"));
  await api.type(prompts.api);
  await until("the task to finish", () => api.records("task_complete").length === 5 && api.state().policy.finishedAtMs);
  const report = await typed(world, "report");

  world.provider.usage = blockedFor(RESET_SECONDS);
  const web = await taskIn(world, "web", limitIn(RESET_SECONDS));
  await web.type(prompts.web);
  await web.logged("armed");
  const docs = await taskIn(world, "docs", reply.status(402, { message: "Insufficient balance" }));
  await docs.type(prompts.docs);
  await until(
    "the task to stop",
    async () => JSON.parse((await world.cli("status", "--json")).stdout).tasks[0].needsYou,
  );

  const status = await typed(world, "status");
  // The command, and the log up to the end of the first retry.
  const logs = (await typed(world, "logs api")).split("\n").slice(0, 7).join("\n");
  await photographDashboard(t, world.sandbox, language);
  return { doctor, overnight, report, status, logs, retry: await typed(world, "retry docs") };
}

/** The guard holds a prompt at 96% of the window. */
async function guard(t, language) {
  const beforeInstall = ({ sandbox }) => useDefaults(sandbox, language);
  const world = await startWorld(t, { plugins: [PLUGIN, GUARD], beforeInstall });
  const task = await taskIn(world, "api");
  symlinkSync(world.binary, join(world.sandbox.bin, "codex"));
  await task.say(PROMPTS[language].api);
  world.provider.usage = usageBody({ usedPercent: 96, resetsAtSeconds: secondsFromNow(RESET_SECONDS) });
  await world.cli("guard", "poll");
  await task.type(PROMPTS[language].api);
  await until("the hold", async () => JSON.parse((await world.cli("status", "--json")).stdout).tasks[0]?.resumesAt);
  return { guard: await typed(world, "status") };
}

/** A run gets through a 429, a list is worked through, and a run gives up on a limit. */
async function scripts(t, language) {
  const [ok, tooMany] = [reply.ok(), reply.status(429)];
  const { sandbox, paste } = await codexRunner(t, [tooMany, ok, ok, tooMany, ok, ok, limitIn(RESET_SECONDS)]);
  useDefaults(sandbox, language);
  writeFileSync(join(sandbox.project, "backlog.md"), Object.values(PROMPTS[language]).join("\n"));
  const inShell = async (line, shown = () => true) => {
    const { stderr } = await paste(`cd ~/project; auto-continue run ${line}`);
    return sample(sandbox, `$ auto-continue run ${line}`, ...stderr.split("\n").filter(shown));
  };
  // The agent's own progress is left out.
  const ours = (line) => line.startsWith("auto-continue");
  return {
    run: await inShell('-- codex exec -s workspace-write "fix the tests" > answer.md', ours),
    backlog: await inShell("--each backlog.md -- codex exec -s workspace-write"),
    "max-wait": await inShell('--max-wait 1h -- codex exec -s workspace-write "fix the tests"', ours),
  };
}

export const SCENES = { morning, guard, scripts };
