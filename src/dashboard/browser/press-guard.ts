// A press counts only on a button that the user has had time to see, where it is and as it is. The second half of a
// double click or tap must hit neither the Undo that has replaced Cancel, nor a button that has moved under it.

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
