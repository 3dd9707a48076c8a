// A provider's error as each host records it (Codex 0.177.3, Claude Code 2.1.358), put through that host's classifier.
import { STATUS_CODES } from "node:http";
import { classifyFailure } from "../../src/hosts/claude/transcript/failure.ts";
import { classify } from "../../src/hosts/codex/transcript/classify.ts";

/** The `error` of Codex's `task_complete`. It keeps nothing of a 429's or a 500's body. */
export function codexError(status, message, code = undefined) {
  if (status === 400) return { codex_error_info: "other", message: JSON.stringify({ error: { code, message } }) };
  if (status === "stream")
    return { codex_error_info: "other", message: `stream disconnected before completion: ${message}` };
  return {
    codex_error_info: { http_connection_failed: { http_status_code: status } },
    message: `unexpected status ${status} ${STATUS_CODES[status]}: ${message}, url: http://127.0.0.1:1/v1/responses, request id: 1799118000`,
  };
}

/** The fields and the text of Claude Code's error record. */
export function claudeError(status, message, code = undefined) {
  const fields = (error) => ({ error, apiErrorStatus: status, apiErrorType: code });
  if (status === 429)
    return [
      fields("rate_limit"),
      `API Error: Server is temporarily limiting requests (not your usage limit) · ${message}`,
    ];
  const text = `API Error: ${status} ${message}`;
  if (status < 500) return [fields([401, 403].includes(status) ? "authentication_failed" : "unknown"), text];
  return [fields("server_error"), `${text}. This is a server-side issue, usually temporary — try again in a moment.`];
}

/** Classifies an error on one host. */
export function failureOn(host, { status, message, code, atMs, rules = [] }) {
  if (host === "codex") {
    const error = codexError(status, message, code);
    return classify({ info: error.codex_error_info, message: error.message }, [], atMs, rules);
  }
  const [fields, text] = claudeError(status, message, code);
  return classifyFailure({ ...fields, timestamp: atMs }, text, rules);
}
