// The dashboard's script, which runs in the browser.
import type { Card, PageModel } from "./model.ts";

const POLL_MS = 1000;
const TOAST_MS = 5000;

const query = `?token=${encodeURIComponent(new URLSearchParams(location.search).get("token") ?? "")}`;
let model: PageModel | undefined;
let toastTimer: number | undefined;

function find<T extends Element = HTMLElement>(selector: string, within: ParentNode = document): T {
  const element = within.querySelector<T>(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return element;
}

const fromTemplate = (id: string): HTMLElement =>
  find("*", document.importNode(find<HTMLTemplateElement>(`#${id}`).content, true));

/** Text is only ever set as text, and only when it differs, so that a selection or a screen reader is not disturbed. */
function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

function fill(root: HTMLElement, texts: Record<string, string>): void {
  for (const [name, text] of Object.entries(texts)) setText(find(`.${name}`, root), text);
}

function toast(text: string): void {
  setText(find("#toast"), text);
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => setText(find("#toast"), ""), TOAST_MS);
}

function showBanner(text: string): void {
  setText(find("#banner"), text);
  find("#banner").hidden = text === "";
}

/** Brings a list's children in step with `items`. An element lasts as long as its key, and so keeps the focus. */
function sync<T>(
  list: HTMLElement,
  template: string,
  items: T[],
  keyOf: (item: T, index: number) => string,
  update: (element: HTMLElement, item: T) => void,
): void {
  const keys = items.map(keyOf);
  const existing = new Map(
    [...list.querySelectorAll<HTMLElement>(":scope > *")].map((child) => [child.dataset.key, child]),
  );
  for (const [key, child] of existing) if (!keys.includes(key ?? "")) child.remove();
  items.forEach((item, index) => {
    const element = existing.get(keys[index]) ?? fromTemplate(template);
    element.dataset.key = keys[index];
    if (list.children[index] !== element) list.insertBefore(element, list.children[index] ?? null);
    update(element, item);
  });
}

function updateCard(element: HTMLElement, { id, progress, ...texts }: Card): void {
  fill(element, texts);
  const percent = progress * 100;
  find<SVGElement>(".fill", element).style.strokeDasharray = `${percent} 100`;
  find(".ring", element).setAttribute("aria-valuenow", String(Math.round(percent)));
  find(".ring", element).setAttribute("aria-label", texts.headline);
  find(".folder", element).id = `folder-${id}`;
  for (const button of element.querySelectorAll("button")) button.setAttribute("aria-describedby", `folder-${id}`);
}

function render({ language, labels, banner, cards, short, quota, events }: PageModel): void {
  const byIndex = (_item: unknown, index: number): string => String(index);
  document.documentElement.lang = language;
  document.title = cards.length > 0 ? `${short} · auto-continue` : "auto-continue";
  showBanner(banner);
  sync(find("#cards"), "card", cards, ({ id }) => id, updateCard);
  sync(find("#meters"), "meter", quota?.windows ?? [], byIndex, (element, { label, text, usedPercent }) => {
    fill(element, { label, text });
    find<HTMLProgressElement>("progress", element).value = usedPercent;
    element.classList.toggle("high", usedPercent >= 85);
  });
  sync(find("#events"), "event", events, byIndex, fill);
  setText(find("#quota-note"), quota?.note ?? "");
  setText(find("#bar"), short);
  find("#bar").classList.toggle("waiting", cards.length > 0);
  for (const element of document.querySelectorAll<HTMLElement>("[data-label]"))
    setText(element, labels[element.dataset.label ?? ""] ?? "");
}

async function refresh(): Promise<void> {
  try {
    const response = await fetch(`/state${query}`);
    if (!response.ok) throw new Error(await response.text());
    model = (await response.json()) as PageModel;
    render(model);
  } catch (error) {
    showBanner(model?.labels.offline ?? String(error));
  }
}

async function act(taskId: string, action: string): Promise<void> {
  const answer = fetch(`/tasks/${encodeURIComponent(taskId)}/${action}${query}`, { method: "POST" });
  toast(await answer.then((response) => response.text()).catch(() => model?.labels.offline ?? ""));
  await refresh();
  // The button that had the focus is gone with its card.
  if (document.activeElement === document.body) find("#bar").focus();
}

async function poll(): Promise<void> {
  await refresh();
  setTimeout(poll, POLL_MS);
}

find("#bar").addEventListener("click", () => toast(model?.long ?? ""));
find("#cards").addEventListener("click", ({ target }) => {
  if (target instanceof HTMLButtonElement)
    void act(target.closest<HTMLElement>(".card")?.dataset.key ?? "", target.value);
});
void poll();
