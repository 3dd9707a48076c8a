// Run by Bun: stores a made-up Codex login in omp's database for each account named.
import { Database } from "bun:sqlite";

const [path, ...accounts] = process.argv.slice(2);
const database = new Database(path, { create: true });
database.run(`CREATE TABLE auth_credentials (
  id INTEGER PRIMARY KEY AUTOINCREMENT, provider TEXT NOT NULL, credential_type TEXT NOT NULL, data TEXT NOT NULL,
  disabled_cause TEXT, identity_key TEXT, created_at INTEGER NOT NULL DEFAULT 0, updated_at INTEGER NOT NULL DEFAULT 0)`);

const part = (value) => Buffer.from(JSON.stringify(value)).toString("base64url");
for (const accountId of accounts) {
  const access = `${part({ alg: "none" })}.${part({ "https://api.openai.com/auth": { chatgpt_account_id: accountId } })}.x`;
  const email = `${accountId}@example.test`;
  const data = { access, refresh: `made-up-${accountId}`, expires: Date.now() + 86_400_000, accountId, email };
  database.run("INSERT INTO auth_credentials (provider, credential_type, data) VALUES ('openai-codex', 'oauth', ?)", [
    JSON.stringify(data),
  ]);
}
