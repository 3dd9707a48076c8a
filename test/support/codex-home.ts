// Real Codex in a sandbox, pointed at the scripted provider.
import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { REPO } from "./sandbox.ts";
import { WINE } from "./wine.ts";

export const MARKETPLACE = "codex-429-auto-continue";
export const PLUGIN = "codex-429-auto-continue";
export const GUARD = "codex-quota-guard";

/** The native binary of the Codex package that is installed in `prefix`. */
export function codexBinary(prefix = WINE?.codex ?? REPO) {
  const vendor = join(prefix, "node_modules", "@openai", `codex-${process.platform}-${process.arch}`, "vendor");
  const target = join(vendor, readdirSync(vendor)[0]);
  const name = process.platform === "win32" ? "codex.exe" : "codex";
  return [join(target, "bin", name), join(target, "codex", name)].find(existsSync);
}

function madeUpToken() {
  const auth = { chatgpt_plan_type: "plus", chatgpt_account_id: "account", chatgpt_user_id: "user" };
  const parts = [{ alg: "none" }, { exp: 4e9, "https://api.openai.com/auth": auth }];
  return `${parts.map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".")}.x`;
}

/** Writes Codex's config and a made-up sign-in. `extra` is more top-level TOML. With `relay`, the provider has a key of its own. */
export function prepareCodexHome(
  sandbox,
  provider,
  { extra = "", subscription = true, relay = false, retries = 0 } = {},
) {
  const home = sandbox.env.CODEX_HOME;
  mkdirSync(home, { recursive: true });
  // For its user agent, each Codex runs this script several times, and Debian's starts fifty processes.
  if (process.platform === "linux") sandbox.standIn("lsb_release", "exit 1");
  // Under Wine, Codex dies of a lock violation when it writes this file itself.
  if (WINE) writeFileSync(join(home, "installation_id"), crypto.randomUUID());
  sandbox.env.CODEX_REFRESH_TOKEN_URL_OVERRIDE = `${provider.url}/refresh`;
  writeFileSync(
    join(home, "config.toml"),
    `${extra}
model = "gpt-6-sol"
model_provider = "mock"
approval_policy = "never"
sandbox_mode = "danger-full-access"
check_for_update_on_startup = false
chatgpt_base_url = "${provider.url}/backend-api/"
[analytics]
enabled = false
[features]
apps = false
shell_snapshot = false
[projects.${JSON.stringify(sandbox.project)}]
trust_level = "trusted"
[model_providers.mock]
name = "mock"
base_url = "${provider.url}/v1"
wire_api = "responses"
request_max_retries = 0
stream_max_retries = ${retries}
requires_openai_auth = ${subscription && !relay}
${relay ? 'experimental_bearer_token = "made-up"' : ""}
`,
  );
  if (!subscription) return;
  const token = madeUpToken();
  const tokens = { id_token: token, access_token: token, refresh_token: "made-up", account_id: "account" };
  const auth = { auth_mode: "chatgpt", tokens, last_refresh: new Date().toISOString() };
  writeFileSync(join(home, "auth.json"), JSON.stringify(auth));
}

/** Runs a `codex` command to its end. */
export const runCodex = (sandbox, binary, args) => {
  const run = promisify(execFile)(binary, args, { env: sandbox.env, cwd: sandbox.project });
  run.child.stdin.end();
  return run;
};

/** Installs plugins by the commands that the README gives. */
export async function installPlugins(sandbox, binary, plugins, source = REPO) {
  if (plugins.length > 0) await runCodex(sandbox, binary, ["plugin", "marketplace", "add", source]);
  for (const plugin of plugins) await runCodex(sandbox, binary, ["plugin", "add", `${plugin}@${MARKETPLACE}`]);
}
