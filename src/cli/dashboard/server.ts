import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { currentLanguage } from "../../store/settings.ts";
import { errorCode, errorText } from "../../system/errors.ts";
import { findTask } from "../stored-tasks.ts";
import { takeOver } from "../take-over.ts";
import { readPageModel } from "./model.ts";
import { pageHtml } from "./page.ts";

const ADDRESS = "127.0.0.1";
/** Any port: an SSH tunnel may listen on another one than ours. */
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/;
const ACTION = /^\/tasks\/([\w-]+)\/(retry|cancel)$/;

const HEADERS = {
  "content-security-policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "referrer-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "cache-control": "no-store",
};

type Reply = [status: number, type: string, body: string];

const text = (status: number, body: string): Reply => [status, "text/plain", body];
const asset = (name: string, type: string): Reply => [200, type, readFileSync(join(__dirname, name), "utf8")];

function refusal({ headers: { host = "", origin } }: IncomingMessage, given: string, token: string): Reply | null {
  // Another site can point its own name at this address, or post here from its own page.
  if (!LOOPBACK_HOST.test(host)) return text(403, "The dashboard answers only to a loopback name.");
  if (origin !== undefined && origin !== `http://${host}`)
    return text(403, "The dashboard answers only to its own page.");
  const [a, b] = [Buffer.from(given), Buffer.from(token)];
  if (a.length === b.length && timingSafeEqual(a, b)) return null;
  return text(403, "The token is missing or wrong. Open the link that auto-continue dashboard printed.");
}

async function route(request: IncomingMessage, token: string): Promise<Reply> {
  const { pathname, searchParams } = new URL(request.url ?? "/", `http://${ADDRESS}`);
  const refused = refusal(request, searchParams.get("token") ?? "", token);
  if (refused) return refused;
  const language = currentLanguage();
  const [, taskId, action] = (request.method === "POST" && ACTION.exec(pathname)) || [];
  if (taskId) {
    try {
      return text(200, await takeOver(findTask(taskId, language), action === "retry" ? "retry" : "cancel", language));
    } catch (error) {
      return text(409, errorText(error));
    }
  }
  switch (request.method === "GET" && pathname) {
    case "/":
      return [200, "text/html", pageHtml(token)];
    case "/dashboard.js":
      return asset("dashboard.js", "text/javascript");
    case "/dashboard.css":
      return asset("dashboard.css", "text/css");
    case "/state":
      return [200, "application/json", JSON.stringify(await readPageModel(language))];
    default:
      return text(404, "Not found.");
  }
}

/** Serves the dashboard on loopback, and returns its link, which holds a new random token. */
export async function serveDashboard(port: number): Promise<string> {
  const token = randomBytes(24).toString("base64url");
  const server = createServer(async (request, response) => {
    const [status, type, body] = await route(request, token).catch((error: unknown) => text(500, errorText(error)));
    response.writeHead(status, { ...HEADERS, "content-type": `${type}; charset=utf-8` }).end(body);
  });
  await once(server.listen(port, ADDRESS), "listening").catch((error: unknown) => {
    throw errorCode(error) === "EADDRINUSE" ? new Error(`Port ${port} is in use. Choose another with --port.`) : error;
  });
  return `http://${ADDRESS}:${(server.address() as AddressInfo).port}/?token=${token}`;
}
