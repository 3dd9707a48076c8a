// Draws the page: a fresh model, the warning that it is stale, and the answer to a press.

import { DASHBOARD_WORDS } from "../../messages/dashboard.ts";
import type { QuotaView } from "../../views/overview.ts";
import type { Button } from "../card.ts";
import type { PageCard, PageModel } from "../model.ts";
import { fill, find, setText, sync } from "./dom.ts";
import { displayOrder, guardingChanges, keepingFocus } from "./steady.ts";

const HIGH_PERCENT = 85;

function showButtons(within: HTMLElement, buttons: Button[], describedBy?: string): void {
  const update = (element: HTMLElement, { label, path, main = false }: Button): void => {
    setText(element, label);
    element.setAttribute("value", path);
    element.classList.toggle("main", main);
    if (describedBy) element.setAttribute("aria-describedby", describedBy);
  };
  sync(find(".actions", within), "button", buttons, update, ({ slot }) => slot);
}

/** Fills in a card. `card` is undefined for a task that has gone while the order is held, which leaves a gap. */
function showCard(element: HTMLElement, card: PageCard | undefined): void {
  element.classList.toggle("gone", !card);
  if (!card) return;
  const { id, group, progress, buttons, history, reports, ...texts } = card;
  fill(element, texts);
  element.dataset.group = group;
  find(".title", element).id = `title-${id}`;
  element.setAttribute("aria-labelledby", `title-${id}`);
  find(".countdown", element).hidden = progress === null;
  const percent = (progress ?? 0) * 100;
  find<SVGElement>(".fill", element).style.strokeDasharray = `${percent} 100`;
  find(".ring", element).setAttribute("aria-valuenow", String(Math.round(percent)));
  find(".ring", element).setAttribute("aria-label", texts.headline);
  showButtons(element, buttons, `title-${id}`);
  sync(find(".reports", element), "report", reports, fill);
  sync(find("ol", element), "line", history, fill);
}

function showSwitches({ language, paused, overnight }: PageModel): void {
  const [pause, night] = [find<HTMLButtonElement>("#pause"), find<HTMLButtonElement>("#overnight")];
  setText(pause, DASHBOARD_WORDS[language].pause);
  // Hide Pause during a pause, since the banner then has a Resume button.
  pause.hidden = paused;
  night.value = overnight ? "/overnight/off" : "/overnight/on";
  night.setAttribute("aria-checked", String(overnight));
}

function showQuota(section: HTMLElement, quota: QuotaView): void {
  fill(find("h2", section), { label: quota.label, note: quota.note });
  sync(find(".windows", section), "meter", quota.windows, (element, { label, text, usedPercent }) => {
    fill(element, { label, text });
    find<HTMLProgressElement>("progress", element).value = usedPercent;
    element.classList.toggle("high", usedPercent >= HIGH_PERCENT);
  });
}

function showAll(model: PageModel): void {
  const { language, labels, notices, tasks, short } = model;
  const cards = new Map(tasks.map((card) => [card.id, card]));
  const places = displayOrder(find("#cards"), [...cards.keys()]);
  const urgent = tasks.find(({ group }) => group === "needsYou" || group === "waiting")?.group;
  document.documentElement.lang = language;
  document.title = urgent || model.paused ? `${short} · auto-continue` : "auto-continue";
  document.body.classList.remove("stale");
  find("#stale").hidden = true;
  find("main").hidden = false;
  showSwitches(model);
  sync(find("#notices"), "notice", notices, (element, { text, buttons }) => {
    fill(element, { text });
    showButtons(element, buttons);
  });
  sync(
    find("#cards"),
    "card",
    places,
    (element, id) => showCard(element, cards.get(id)),
    (id) => id,
  );
  sync(find("#meters"), "quota", model.quotas, showQuota);
  // Remove the pause sign, since not every system has a font for it.
  setText(find("#bar"), short.replace("⏸ ", ""));
  find("#bar").dataset.group = urgent ?? "idle";
  for (const element of document.querySelectorAll<HTMLElement>("[data-label]"))
    setText(element, labels[element.dataset.label ?? ""] ?? "");
}

/** Shows a fresh model. */
export function render(model: PageModel): void {
  if (find("main").hidden) showAll(model);
  else guardingChanges(() => keepingFocus(() => showAll(model)));
}

/** Shows, in the tab's title and in place of the status bar, that what is on the page may no longer be true. */
export function renderStale(title: string, since: string, cause: string): void {
  guardingChanges(() => {
    document.title = `${title} · auto-continue`;
    document.body.classList.add("stale");
    find("#stale").hidden = false;
    fill(find("#stale"), { since, cause });
  });
}

const TOAST_MS = 5000;
const TOAST_MS_PER_CHARACTER = 40;
const GAP_PX = 8;

let toastTimer: number | undefined;

/**
 * Shows `text` for as long as it takes to read, and keeps the `pressed` button in view. Empty text hides it. It is a
 * band in the footer rather than an overlay, so it never covers a control.
 */
export function toast(text: string, pressed?: Element): void {
  guardingChanges(() => {
    setText(find("#toast"), text);
    const { top, height } = find("footer").getBoundingClientRect();
    // Pad the scrolling by the footer's height, so that the footer does not hide the focused element.
    document.documentElement.style.scrollPaddingBottom = text && `${height + GAP_PX}px`;
    const bottom = pressed?.getBoundingClientRect().bottom ?? 0;
    if (bottom > top && bottom <= innerHeight) scrollBy(0, bottom - top + GAP_PX);
  });
  clearTimeout(toastTimer);
  if (text) toastTimer = window.setTimeout(() => toast(""), TOAST_MS + text.length * TOAST_MS_PER_CHARACTER);
}
