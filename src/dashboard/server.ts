// The dashboard's HTTP server, and the command that each button posts to it. It listens on loopback only, and answers
// only requests that have the link's token.

import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { bypassGuards, restoreGuards, switchOvernight, switchPause, turnOnOvernight } from "../cli/switches.ts";
import { commandTask, describeCommandError } from "../cli/task-commands.ts";
import { plain } from "../core/terminal-text.ts";
import { HOSTS } from "../hosts/registry.ts";
import { DASHBOARD_WORDS } from "../messages/dashboard.ts";
import { sentences } from "../messages/language.ts";
import { OVERNIGHT_WORDS } from "../messages/settings.ts";
import { currentLanguage } from "../store/settings.ts";
import { errorCode, errorText } from "../system/errors.ts";
import { describeChannels } from "../views/channels.ts";
import { findTask } from "../views/select-tasks.ts";
import type { TaskView } from "../views/task-view.ts";
import { wayOnText } from "./card.ts";
import { readPageModel, type Viewer, viewerOf } from "./model.ts";
import { MESSAGE_STYLE_HASH, messageHtml, pageHtml } from "./page.ts";
import { ACTION_TIMEOUT_MS } from "./timing.ts";

const TASK_ACTION = /^\/tasks\/([\w-]+)\/(retry|cancel|undo-cancel|overnight)$/;

/** Thrown when a command refuses an action. Its message is already in the viewer's language. */
class ActionRefused extends Error {}

/** Runs the command of a button, and returns text for the user. */
type ActionHandler = (viewer: Viewer) => string | Promise<string>;

/**
 * Turns overnight mode on. It replaces the terminal's answer, which names settings and commands, with a shorter one.
 */
async function overnightOn({ language }: Viewer): Promise<string> {
  const { verdict } = await turnOnOvernight(language);
  const { risks } = OVERNIGHT_WORDS[language];
  return sentences(language, ...verdict, DASHBOARD_WORDS[language].overnightOn, risks, describeChannels(language));
}

const SWITCHES: Record<string, ActionHandler> = {
  "/pause": ({ language }) => switchPause(true, language, DASHBOARD_WORDS[language].paused),
  "/resume": ({ language }) => switchPause(false, language),
  "/overnight/on": overnightOn,
  "/overnight/off": ({ language }) => switchOvernight(false, language),
  "/bypass": ({ language, timeZone }) => bypassGuards(language, timeZone),
  "/bypass/off": ({ language }) => restoreGuards(language),
};

/**
 * Runs `command` and rethrows its refusals as `ActionRefused`. An error with a `code` comes from the system and has
 * English text, so it is passed on as a failure.
 */
async function markRefusals<T>(command: () => T | Promise<T>): Promise<T> {
  try {
    return await command();
  } catch (error) {
    throw errorCode(error) ? error : new ActionRefused(errorText(error));
  }
}

async function runTaskAction(id: string, action: string, viewer: Viewer): Promise<string> {
  const { language } = viewer;
  const task = await markRefusals(() => findTask(HOSTS, id, language));
  const switched = action === "overnight" && (await overnightOn(viewer));
  const command = action === "cancel" || action === "undo-cancel" ? action : "retry";
  const canStartWatcher = task.host.watcher !== undefined;
  const wayOnOf = (view: TaskView): string | null => wayOnText({ ...view, canStartWatcher }, language);
  const outcome = markRefusals(() => commandTask(task, command, { ...viewer, wayOnOf }));
  // Report a refused retry as text instead of throwing, because the user must still learn that overnight mode is on.
  return switched ? sentences(language, await outcome.catch(errorText), switched) : outcome;
}

/** The action that is posted to this path, if there is one. */
function actionAt(path: string): ActionHandler | undefined {
  const [, id, action] = TASK_ACTION.exec(path) ?? [];
  return id && action ? (viewer) => runTaskAction(id, action, viewer) : SWITCHES[path];
}

const ADDRESS = "127.0.0.1";
/** Matches a loopback `Host` header with any port, since an SSH tunnel may listen on a different port from ours. */
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/;

const HEADERS = {
  "content-security-policy": `default-src 'none'; script-src 'self'; style-src 'self' '${MESSAGE_STYLE_HASH}'; connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`,
  "referrer-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "cache-control": "no-store",
};

type Reply = [status: number, type: string, body: string];

const text = (status: number, body: string): Reply => [status, "text/plain", body];
const asset = (name: string, type: string): Reply => [200, type, readFileSync(join(__dirname, name), "utf8")];

/** Returns the key of the message with which to refuse a request, or null if it is allowed. */
function accessFault({ headers: { host = "", origin } }: IncomingMessage, given: string, token: string) {
  // Check `Host` and `Origin`, because another site can point its own name at this address, or post here from its page.
  if (!LOOPBACK_HOST.test(host)) return "notLoopback";
  if (origin !== undefined && origin !== `http://${host}`) return "otherSite";
  const [a, b] = [Buffer.from(given), Buffer.from(token)];
  return a.length === b.length && timingSafeEqual(a, b) ? null : "oldLink";
}

async function route(request: IncomingMessage, url: URL, viewer: Viewer, token: string): Promise<Reply> {
  const words = DASHBOARD_WORDS[viewer.language];
  const fault = accessFault(request, url.searchParams.get("token") ?? "", token);
  if (fault) return text(403, words[fault]);
  const action = request.method === "POST" && actionAt(url.pathname);
  if (action) {
    const seenAtMs = Number(url.searchParams.get("seen") ?? Date.now());
    return Date.now() - seenAtMs < ACTION_TIMEOUT_MS ? text(200, await action(viewer)) : text(409, words.tooLate);
  }
  switch (request.method === "GET" && url.pathname) {
    case "/":
      return [200, "text/html", pageHtml(token, viewer.language)];
    case "/dashboard.js":
      return asset("dashboard.js", "text/javascript");
    case "/dashboard.css":
      return asset("dashboard.css", "text/css");
    case "/state": {
      const model = await readPageModel(viewer, url.searchParams.get("open")?.split(","));
      return [200, "application/json", JSON.stringify(model)];
    }
    default:
      return text(404, words.notFound);
  }
}

let lastFailure = "";

/**
 * Turns an error into a reply. An unexpected one is also printed in the terminal, but only once while polls repeat it.
 */
function errorReply(error: unknown, { language }: Viewer): Reply {
  if (error instanceof ActionRefused) return text(409, error.message);
  const cause = errorText(describeCommandError(error, language));
  if (cause !== lastFailure) console.error(plain(cause));
  lastFailure = cause;
  return text(500, DASHBOARD_WORDS[language].failed(cause));
}

async function answer(request: IncomingMessage, token: string): Promise<Reply> {
  const base = `http://${ADDRESS}`;
  const url = new URL(URL.canParse(request.url ?? "", base) ? (request.url ?? "") : "/", base);
  const viewer = viewerOf(request.headers["accept-language"], url.searchParams.get("tz"));
  const [status, type, body] = await route(request, url, viewer, token).catch((error) => errorReply(error, viewer));
  const opensInTab = status !== 200 && request.headers.accept?.includes("text/html");
  return opensInTab ? [status, "text/html", messageHtml(body, viewer.language)] : [status, type, body];
}

/** Serves the dashboard on loopback, and returns its link, which holds a new random token. */
export async function serveDashboard(port: number): Promise<string> {
  const token = randomBytes(24).toString("base64url");
  const server = createServer(async (request, response) => {
    const [status, type, body] = await answer(request, token);
    response.writeHead(status, { ...HEADERS, "content-type": `${type}; charset=utf-8` }).end(body);
  });
  await once(server.listen(port, ADDRESS), "listening").catch((error: unknown) => {
    throw errorCode(error) === "EADDRINUSE" ? new Error(DASHBOARD_WORDS[currentLanguage()].portInUse(port)) : error;
  });
  return `http://${ADDRESS}:${(server.address() as AddressInfo).port}/?token=${token}`;
}
