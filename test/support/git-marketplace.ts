// This repository as a git URL on loopback, for `codex plugin marketplace add`.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { promisify } from "node:util";
import { PLUGIN } from "./codex-home.ts";
import { REPO } from "./sandbox.ts";

/** A git repository with what a clone of this one would hold. `git` runs a command in it. */
export async function repository({ root, env }) {
  const dir = join(root, "repo");
  const files = await promisify(execFile)("git", ["ls-files", "-coz", "--exclude-standard"], { cwd: REPO });
  for (const file of files.stdout.split("\0").filter((name) => name && existsSync(join(REPO, name))))
    cpSync(join(REPO, file), join(dir, file));
  const author = ["-c", "user.name=test", "-c", "user.email=test@example.com"];
  const git = (...args) => promisify(execFile)("git", [...author, ...args], { env, cwd: dir });
  for (const args of [["init"], ["add", "."], ["commit", "-m", "test"], ["update-server-info"]]) await git(...args);
  return { dir, git };
}

/** Serves such a repository. `push()` publishes a change to the main plugin, and `requests` counts the fetches. */
export async function serveMarketplace(t, sandbox) {
  const { dir, git } = await repository(sandbox);
  const server = createServer(({ url }, response) => {
    marketplace.requests++;
    const path = join(dir, ".git", url.split("?")[0].replace("/repo.git", ""));
    response.writeHead(existsSync(path) ? 200 : 404).end(existsSync(path) ? readFileSync(path) : "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  const marketplace = {
    url: `http://127.0.0.1:${server.address().port}/repo.git`,
    requests: 0,
    git,
    async push() {
      appendFileSync(join(dir, "plugins", PLUGIN, "dist", "app.cjs"), "// changed\n");
      for (const args of [["commit", "-am", "change"], ["update-server-info"]]) await git(...args);
    },
  };
  return marketplace;
}
