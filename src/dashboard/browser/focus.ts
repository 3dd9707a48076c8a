// Keeps the keyboard's focus in view while cards move, and leads it to the tasks that need the user.
import { childrenOf, find } from "./dom.ts";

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
  // If the button has gone, focus its card instead. Pause and Resume pass the focus to each other.
  const fallback = card ?? find("#pause:not([hidden]), #notices [data-key=resume]");
  const target = next ?? [focused, fallback, find("#bar")].find((element) => element.isConnected && !element.hidden);
  const hasMoved = !card || cards().indexOf(card) !== place || !isInView(focused);
  if (follows && (hasMoved || target !== focused)) focusInView(target);
  else if (target !== document.activeElement) target?.focus({ preventScroll: true });
}
