// Helpers that update the page in place, so that focus and selection survive each poll.
/** Returns the first element that matches `selector`. Throws if there is none. */
export function find<T extends Element = HTMLElement>(selector: string, within: ParentNode = document): T {
  const element = within.querySelector<T>(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return element;
}

export const childrenOf = (list: Element): HTMLElement[] => [...list.querySelectorAll<HTMLElement>(":scope > *")];

const fromTemplate = (id: string): HTMLElement =>
  find("*", document.importNode(find<HTMLTemplateElement>(`#${id}`).content, true));

/** Sets an element's text only if it differs, so that a selection or a screen reader is not disturbed. */
export function setText(element: Element, text: string): void {
  if (element.textContent === text) return;
  // Give each word of a command line a box of its own, so that the line does not wrap inside `--` or an option.
  const boxed = (word: string): Node | string =>
    word.trim() ? Object.assign(document.createElement("span"), { textContent: word }) : word;
  if (text && element.tagName === "CODE") element.replaceChildren(...text.split(/( )/).map(boxed));
  else element.textContent = text;
}

/** Sets each text on the element under `root` that has its name as a class. */
export function fill(root: HTMLElement, texts: Record<string, string>): void {
  for (const [name, text] of Object.entries(texts)) setText(find(`.${name}`, root), text);
}

/**
 * Gives `list` one child for each of `items`, made from `template`. A child with the same key is reused, and so keeps
 * the focus.
 */
export function sync<T>(
  list: HTMLElement,
  template: string,
  items: T[],
  update: (element: HTMLElement, item: T) => void,
  keyOf: (item: T, index: number) => string = (_item, index) => String(index),
): void {
  const keys = items.map(keyOf);
  const existing = new Map(childrenOf(list).map((child) => [child.dataset.key, child]));
  for (const [key, child] of existing) if (!keys.includes(key ?? "")) child.remove();
  items.forEach((item, index) => {
    const element = existing.get(keys[index]) ?? fromTemplate(template);
    element.dataset.key = keys[index];
    if (list.children[index] !== element) list.insertBefore(element, list.children[index] ?? null);
    update(element, item);
  });
}
