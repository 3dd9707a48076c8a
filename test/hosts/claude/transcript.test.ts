import assert from "node:assert/strict";
import { test } from "node:test";
import { parseEntry } from "../../../src/hosts/claude/transcript/entries.ts";
import { answer, apiError, limit, notice, notified, tooMany, typed, user, WAKE_PROMPT } from "./support/records.ts";

const read = (record) => parseEntry(JSON.stringify(record));

test("a failure is classified by its record's fields", () => {
  const resetIn = (window) => ({ type: "usage-limit", reset: { atMs: 1_798_218_084_000, window, source: "meter" } });
  const person = (cause) => ({ type: "needs-person", cause });
  const transient = (cause, waitHintMs = null) => ({ type: "transient", cause, waitHintMs });
  for (const [record, failure] of [
    [limit(1_798_218_084), resetIn("5-hour")],
    [limit(1_798_218_084, "seven_day_opus"), resetIn("weekly")],
    [limit(1_798_218_084, "overage"), resetIn(null)],
    [limit("soon"), { type: "usage-limit", reset: null }],
    [limit(1e300), { type: "usage-limit", reset: null }],
    [tooMany(), { type: "http-429" }],
    [tooMany({ quotaLimits: { status: "allowed_warning", resetsAt: 1_798_218_084 } }), { type: "http-429" }],
    [tooMany({ resendCannotCure: true }), { type: "permanent", cause: "rate_limit" }],
    [
      apiError({ error: "server_error", apiErrorStatus: 503 }, "Try again in 17 seconds"),
      transient("http-503", 17_000),
    ],
    [apiError({ error: "server_error", apiError: "connection_failed" }), transient("connection")],
    [apiError({ error: "authentication_failed", apiErrorStatus: 401 }), person("auth")],
    [apiError({ error: "unknown", apiErrorStatus: 402, apiErrorType: "billing_error" }), person("billing")],
    [apiError({ apiErrorStatus: 400 }, "You have reached your specified API usage limits."), person("spend-cap")],
    [
      apiError({ error: "invalid_request", apiErrorStatus: 400 }, "429"),
      { type: "permanent", cause: "invalid_request" },
    ],
    [apiError({ error: "some text from a server" }), { type: "permanent", cause: "unknown" }],
  ]) {
    assert.deepEqual(read(record).failure, failure);
  }
});

test("a prompt's author comes from its origin", () => {
  for (const [record, by] of [
    [typed(), "user"],
    [typed(WAKE_PROMPT), "user"],
    [user([{ type: "image" }], { origin: { kind: "human" }, promptSource: "queued" }), "queue"],
    [user("<bash-stdout>hi</bash-stdout>", { turnOrigin: "human" }), "user"],
    [user("继续", { origin: { kind: "plugin", name: "claude-auto-continue" } }), "us"],
    [user("继续", { origin: { kind: "plugin", name: "another" } }), "host"],
    [notified(WAKE_PROMPT), "us"],
    [notified(), "host"],
  ]) {
    assert.equal(read(record).by, by);
  }
});

test("quoted errors, subagents, tool results and broken lines start and end nothing", () => {
  const cancelled = "Automatic continue cancelled · /rate-limit-options to wait again";
  assert.equal(read(notice(cancelled)).type, "built-in-cancelled");
  assert.equal(read(answer(`You've hit your 5-hour limit. ${cancelled}`)).type, "reply");
  for (const record of [
    { ...limit(), isSidechain: true },
    { ...limit(), timestamp: "yesterday" },
    user([{ type: "tool_result", content: cancelled }]),
    user("<command-name>/model</command-name>"),
    notice("Automatic continue stopped after repeated usage-limit hits"),
    { type: "api-request" },
    null,
  ]) {
    assert.equal(read(record), null);
  }
  assert.equal(parseEntry('{"type":"assis'), null);
});
