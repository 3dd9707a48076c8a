// A press counts only on a button that the user has had time to see, where it is and as it is. The second half of a
// double click or tap must hit neither the Undo that has replaced Cancel, nor a button that has moved under it.

import { SECOND_MS } from "../../core/time.ts";
import { childrenOf } from "./dom.ts";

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

/** Marks the buttons that are not ready. `disabled` would take the keyboard's focus away. */
function markButtons(): void {
  for (const button of actionButtons()) button.setAttribute("aria-disabled", String(!isReady(button)));
}

function unsettle(buttons: Element[]): void {
  for (const button of buttons) settlesAtMs.set(button, performance.now() + SETTLE_MS);
  markButtons();
  if (buttons.length > 0) setTimeout(markButtons, SETTLE_MS + 10);
}

/** Runs `change` on the page. Each button that it adds, moves or gives another job ignores presses for a moment. */
export function guardingChanges(change: () => void): void {
  const look = (button: HTMLButtonElement) => ({ job: button.value, box: button.getBoundingClientRect() });
  const before = new Map(actionButtons().map((button) => [button, look(button)]));
  change();
  const changed = actionButtons().filter((button) => {
    const [was, is] = [before.get(button), look(button)];
    return was?.job !== is.job || Math.hypot(was.box.x - is.box.x, was.box.y - is.box.y) > MOVED_PX;
  });
  unsettle(changed);
}

/** Runs a button's `work`. It and the buttons beside it ignore presses until a moment after that. */
export async function whileBusy(button: Element, work: () => Promise<void>): Promise<void> {
  const row = button.closest(".actions") ?? button;
  row.setAttribute("aria-busy", "true");
  markButtons();
  await work();
  row.removeAttribute("aria-busy");
  unsettle(actionButtons(row));
}

// While the user is at the cards, each keeps its place and at least its height. They are sorted again afterwards.

/** A mouse left on the list overnight must not keep a task that needs the user from the top. */
const RESTING_MOUSE_MS = 30 * SECOND_MS;
const AFTER_TOUCH_OR_KEY_MS = 8 * SECOND_MS;

let heldUntilMs = 0;

/** Follows the mouse, fingers and keys on the list. */
export function watchUserAt(list: HTMLElement): void {
  const hold = (event: Event): void => {
    const byMouse = event instanceof PointerEvent && event.pointerType === "mouse";
    heldUntilMs = Date.now() + (byMouse ? RESTING_MOUSE_MS : AFTER_TOUCH_OR_KEY_MS);
  };
  for (const type of ["pointermove", "pointerdown", "keydown"]) list.addEventListener(type, hold);
  list.addEventListener("pointerleave", ({ pointerType }) => {
    if (pointerType === "mouse") heldUntilMs = 0;
  });
  // A history that the user closes gives its room back. The event does not bubble.
  const release = ({ target }: Event): void => {
    if (target instanceof HTMLElement) target.closest<HTMLElement>(".card")?.style.removeProperty("min-height");
  };
  list.addEventListener("toggle", release, { capture: true });
}

/** The keys in the order in which to show them now. While places are held, a new key goes last and an old one stays. */
export function placesFor(list: HTMLElement, keys: string[]): string[] {
  const held = Date.now() < heldUntilMs;
  const cards = childrenOf(list);
  const heights = cards.map((card) => (held ? `${card.getBoundingClientRect().height}px` : ""));
  cards.forEach((card, index) => {
    card.style.minHeight = heights[index] ?? "";
  });
  return held ? [...new Set([...cards.map(({ dataset }) => dataset.key ?? ""), ...keys])] : keys;
}
