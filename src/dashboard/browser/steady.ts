// Keeps the page steady under the user's hands while it changes. A button ignores presses just after it has appeared,
// moved or changed, so that a double click on Cancel does not also hit Undo. While the user points at the cards or
// types there, each card keeps its place and at least its height. When cards do move, the keyboard's focus stays in view.

import { SECOND_MS } from "../../core/time.ts";
import { childrenOf, find } from "./dom.ts";

/** A little over the half second in which systems count two clicks as a double click. */
const SETTLE_MS = 600;
const MOVED_PX = 4;

const settlesAtMs = new WeakMap<Element, number>();
const actionButtons = (within: ParentNode = document): HTMLButtonElement[] => [
  ...within.querySelectorAll<HTMLButtonElement>(".actions button"),
];

/** Whether a press on this button would count now. */
export const isReady = (button: Element): boolean =>
  !button.closest(".stale, [aria-busy]") && performance.now() >= (settlesAtMs.get(button) ?? 0);

/**
 * Sets `aria-disabled` on the buttons that are not ready. The `disabled` attribute would take the keyboard's focus
 * away.
 */
function markButtons(): void {
  for (const button of actionButtons()) button.setAttribute("aria-disabled", String(!isReady(button)));
}

/** Makes these buttons ignore presses for `SETTLE_MS`. */
function ignorePressesBriefly(buttons: Element[]): void {
  for (const button of buttons) settlesAtMs.set(button, performance.now() + SETTLE_MS);
  markButtons();
  if (buttons.length > 0) setTimeout(markButtons, SETTLE_MS + 10);
}

/** Runs `change`. Each button that it adds, moves or gives another action then ignores presses for a moment. */
export function guardingChanges(change: () => void): void {
  const look = (button: HTMLButtonElement) => ({ job: button.value, box: button.getBoundingClientRect() });
  const before = new Map(actionButtons().map((button) => [button, look(button)]));
  change();
  const changed = actionButtons().filter((button) => {
    const [was, is] = [before.get(button), look(button)];
    return was?.job !== is.job || Math.hypot(was.box.x - is.box.x, was.box.y - is.box.y) > MOVED_PX;
  });
  ignorePressesBriefly(changed);
}

/** Runs a button's `work`. Every button in its row ignores presses until a moment after that has ended. */
export async function whileBusy(button: Element, work: () => Promise<void>): Promise<void> {
  const row = button.closest(".actions") ?? button;
  row.setAttribute("aria-busy", "true");
  markButtons();
  await work();
  row.removeAttribute("aria-busy");
  ignorePressesBriefly(actionButtons(row));
}

/**
 * How long a motionless mouse holds the order. Without a limit, one left there overnight would keep urgent tasks from
 * the top.
 */
const RESTING_MOUSE_MS = 30 * SECOND_MS;
const AFTER_TOUCH_OR_KEY_MS = 8 * SECOND_MS;

let heldUntilMs = 0;

/** Holds the cards' order for a while after each mouse movement, touch or key press on `list`. */
export function trackActivity(list: HTMLElement): void {
  const hold = (event: Event): void => {
    const byMouse = event instanceof PointerEvent && event.pointerType === "mouse";
    heldUntilMs = Date.now() + (byMouse ? RESTING_MOUSE_MS : AFTER_TOUCH_OR_KEY_MS);
  };
  for (const type of ["pointermove", "pointerdown", "keydown"]) list.addEventListener(type, hold);
  list.addEventListener("pointerleave", ({ pointerType }) => {
    if (pointerType === "mouse") heldUntilMs = 0;
  });
  // Clear a card's `min-height` when its history is toggled, so that it can shrink. `toggle` does not bubble, so
  // capture it.
  const release = ({ target }: Event): void => {
    if (target instanceof HTMLElement) target.closest<HTMLElement>(".card")?.style.removeProperty("min-height");
  };
  list.addEventListener("toggle", release, { capture: true });
}

/**
 * Returns the keys in the order to show. While the order is held, old cards keep their place and height, and new ones
 * go last.
 */
export function displayOrder(list: HTMLElement, keys: string[]): string[] {
  const held = Date.now() < heldUntilMs;
  const cards = childrenOf(list);
  const heights = cards.map((card) => (held ? `${card.getBoundingClientRect().height}px` : ""));
  cards.forEach((card, index) => {
    card.style.minHeight = heights[index] ?? "";
  });
  return held ? [...new Set([...cards.map(({ dataset }) => dataset.key ?? ""), ...keys])] : keys;
}

/** The card whose button was pressed last, until it has moved down the list. */
let pressedCard: Element | null = null;

const cards = (): HTMLElement[] => childrenOf(find("#cards"));
const needsUser = (card: HTMLElement): boolean => card.isConnected && card.matches("[data-group=needsYou]:not(.gone)");

function isInView(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

function focusInView(element: HTMLElement | undefined): void {
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: "nearest" });
}

/** Notes that the user has dealt with this button's card. */
export function notePress(button: Element): void {
  pressedCard = button.closest(".card");
}

/** Goes to the first task that needs the user, if there is one. */
export const focusFirstInNeed = (): void => focusInView(cards().find(needsUser));

/**
 * Runs `change`, and restores the focus, which an element loses when its card is moved. The page scrolls after the focus
 * only for a user of the keyboard who had it in view.
 */
export function keepingFocus(change: () => void): void {
  const focused = document.activeElement as HTMLElement | null;
  const card = focused?.closest<HTMLElement>(".card");
  const follows = !!card && !!focused?.matches(":focus-visible") && isInView(focused);
  const before = cards();
  change();
  if (!focused) return;
  const place = card ? before.indexOf(card) : -1;
  const hasLeft =
    card && card === pressedCard && !needsUser(card) && (!card.isConnected || cards().indexOf(card) > place);
  if (hasLeft) pressedCard = null;
  // Go on to the next task's card rather than its button, so that another Enter presses nothing.
  const next = hasLeft && follows ? [...before.slice(place), ...cards()].find(needsUser) : undefined;
  // If the button has gone, focus its card instead. Pause and Resume pass the focus to each other, but a pause for
  // unreadable settings has neither.
  const fallback = card ?? document.querySelector<HTMLElement>("#pause:not([hidden]), #notices [data-key=resume]");
  const target = next ?? [focused, fallback].find((element) => element?.isConnected && !element.hidden) ?? find("#bar");
  const hasMoved = !card || cards().indexOf(card) !== place || !isInView(focused);
  if (follows && (hasMoved || target !== focused)) focusInView(target);
  else if (target !== document.activeElement) target?.focus({ preventScroll: true });
}
