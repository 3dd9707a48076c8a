// The dashboard's script, which runs in the browser: it asks for the state every second, and posts what is pressed.
import { clockText } from "../messages/clock.ts";
import { DASHBOARD_WORDS } from "../messages/dashboard.ts";
import type { Language } from "../messages/language.ts";
import { find } from "./browser/dom.ts";
import { render, renderStale, toast } from "./browser/render.ts";
import { focusFirstInNeed, isReady, notePress, trackActivity, whileBusy } from "./browser/steady.ts";
import type { PageModel } from "./model.ts";
import { ACTION_TIMEOUT_MS, POLL_MS, POLL_TIMEOUT_MS } from "./timing.ts";

const token = new URLSearchParams(location.search).get("token") ?? "";
const language = (): Language => document.documentElement.lang as Language;
const words = () => DASHBOARD_WORDS[language()];

/** The model on the page, and when it came by this device's clock. */
let shown: { model: PageModel; atMs: number } | undefined;
const polls = { asked: 0, answered: 0 };

/** Sends a request to the server. Returns null if the whole answer does not arrive in time. */
async function ask(method: string, path: string, timeoutMs: number, more = {}) {
  const query = new URLSearchParams({ token, tz: Intl.DateTimeFormat().resolvedOptions().timeZone, ...more });
  // Abort with a timer of our own, because Safari 15 has no `AbortSignal.timeout`.
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), timeoutMs);
  try {
    const response = await fetch(`${path}?${query}`, { method, signal: timeout.signal });
    return { ok: response.ok, body: await response.text() };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

function showStale(cause: string): void {
  const { staleShort, staleSince } = words();
  renderStale(staleShort, shown ? staleSince(clockText(shown.atMs, Date.now(), language())) : staleShort, cause);
}

async function refresh(): Promise<void> {
  const asked = ++polls.asked;
  const opened = [...document.querySelectorAll("details[open]")].map(
    (details) => details.closest<HTMLElement>(".card")?.dataset.key,
  );
  const answer = await ask("GET", "/state", POLL_TIMEOUT_MS, { open: opened.join() });
  // Drop an answer that a later one has overtaken, so that the state from before an action cannot come back.
  if (asked < polls.answered) return;
  polls.answered = asked;
  if (!answer?.ok) return showStale(answer?.body ?? words().offline);
  shown = { model: JSON.parse(answer.body) as PageModel, atMs: Date.now() };
  render(shown.model);
}

async function act(button: HTMLButtonElement): Promise<void> {
  const ending = button.value === "/overnight/off" && shown?.model.overnightWaits;
  if (ending && !confirm(words().askOvernightOff(ending))) return;
  // Read the state again after the question, because the server refuses a press from a page that is out of date.
  if (ending) await refresh();
  notePress(button);
  const answer = await ask("POST", button.value, ACTION_TIMEOUT_MS, { seen: shown?.model.readAtMs });
  toast(answer?.body ?? words().unanswered, button);
  await refresh();
}

async function poll(): Promise<void> {
  await refresh().catch(() => showStale(words().offline));
  setTimeout(poll, POLL_MS);
}

trackActivity(find("#cards"));
find("#bar").addEventListener("click", () => {
  toast(shown?.model.long ?? "");
  focusFirstInNeed();
});
find("main").addEventListener("click", ({ target, detail: clicksInARow }) => {
  if (target instanceof HTMLButtonElement && clicksInARow < 2 && isReady(target))
    void whileBusy(target, () => act(target));
});
// Fetch a card's report as soon as it opens. `toggle` does not bubble, so it is caught on its way down.
find("#cards").addEventListener("toggle", () => void refresh(), true);
// Ignore the repeats of a held Enter key, which would press Cancel and then Undo.
find("main").addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
});
// Mark old data as stale as soon as the page is visible again. A locked phone runs no script, so in the morning the
// page still shows last night's state.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && shown && Date.now() - shown.atMs > POLL_MS + POLL_TIMEOUT_MS) showStale("");
});
void poll();
