// Tells which stored prompt each prompt of a list is, after the user has ticked, moved, deleted or regrouped some.
import { createHash } from "node:crypto";
import { RunRefusal } from "../../core/headless.ts";
import type { Item, List } from "./list.ts";

/** A prompt of a list. Its `key` is a hash of its words and a number, since the same words can be listed again. */
export type Prompt = Item & { key: string };

/** What is stored of a list: its started prompts by key, and the keys of all its prompts when it was last read. */
export interface History<Entry> {
  prompts: Record<string, Entry>;
  order: string[];
}
type Known = History<{ outcome: string; parts?: string[] | undefined }>;

/** A short hash of a text. The spacing is collapsed, so that reformatting does not run a prompt again. */
export const hashOf = (text: string): string =>
  createHash("sha256").update(text.trim().replace(/\s+/g, " ")).digest("hex").slice(0, 24);

const unticked = (text: string): string => text.replace(/^([ \t]*(?:[-*+]|\d+[.)]) +)\[x\]/gim, "$1[ ]");

/** The hash of a prompt's words. Ticking a step that is nested in it does not change that. */
export const digestOf = ({ text }: Item): string => hashOf(unticked(text));
const digestIn = (key: string): string => key.slice(0, key.indexOf("-"));

const keysOf = ({ prompts, order }: Known): string[] => [...new Set([...order, ...Object.keys(prompts)])];

/** Returns a function that makes keys which are not in `history`. */
function keyMaker(history: Known): (digest: string) => string {
  const taken = new Set(keysOf(history));
  const numbers = new Map<string, number>();
  return (digest) => {
    let number = (numbers.get(digest) ?? 0) + 1;
    while (taken.has(`${digest}-${number}`)) number++;
    numbers.set(digest, number);
    return `${digest}-${number}`;
  };
}

/** Gives new keys to the stored prompts whose digest `renames` maps to another. */
function rename(history: Known, renames: Map<string, string>): void {
  const newKey = keyMaker(history);
  for (const key of keysOf(history)) {
    const digest = renames.get(digestIn(key));
    if (!digest) continue;
    const [entry, renamed] = [history.prompts[key], newKey(digest)];
    if (entry) history.prompts[renamed] = entry;
    delete history.prompts[key];
    history.order = history.order.map((each) => (each === key ? renamed : each));
  }
}

/** Maps the hash of each item with its bullet, under which earlier releases stored it, to its digest. */
function bulletRenames(items: Item[]): Map<string, string> {
  const renames = new Map<string, string>();
  for (const item of items.flatMap((each) => [...each.parts, each]))
    if (item.raw.trim() !== unticked(item.text))
      for (const raw of [item.raw, unticked(item.raw)]) renames.set(hashOf(raw), digestOf(item));
  for (const item of items) renames.delete(digestOf(item));
  return renames;
}

/**
 * Undoes a change of grouping that would run work again, as when a first `---` makes one block of the lines above it.
 * Refuses a prompt that mixes finished work with new.
 */
function regroup({ path, items, whole }: List, history: Known): Item[] {
  const known = new Set(keysOf(history).map(digestIn));
  if (whole && items.length > 1 && history.order.some((key) => digestIn(key) === digestOf(whole))) return [whole];
  const listed = new Set(items.map(digestOf));
  const gone = history.order.filter((key) => !listed.has(digestIn(key)));
  const goneAs = (outcome: string): string[] => gone.filter((key) => history.prompts[key]?.outcome === outcome);
  const [done, cutOff] = [new Set(goneAs("done").map(digestIn)), new Set(goneAs("cut-off").map(digestIn))];
  const doneParts = new Set(goneAs("done").flatMap((key) => history.prompts[key]?.parts ?? []));
  return items.flatMap((item) => {
    if (item.ticked || known.has(digestOf(item))) return item;
    const parts = item.parts.map(digestOf);
    if (!item.isBlock && parts[0] && parts.every((part) => done.has(part))) {
      rename(history, new Map([[parts[0], digestOf(item)]]));
      return item;
    }
    const hasRun = parts.some((part) => done.has(part));
    if ((hasRun || parts.some((part) => cutOff.has(part))) && parts.every((part) => known.has(part))) return item.parts;
    if (hasRun || doneParts.has(digestOf(item))) throw new RunRefusal("list-partly-done", `${path}:${item.line}`);
    return item;
  });
}

/** Where a prompt stands in one version of the list. */
interface Place {
  index: number;
  /** The nearest prompt above it that both versions have exactly once. */
  anchor: string;
  /** Between the anchor and it lies a prompt that the other version lacks. */
  displaced: boolean;
}

/** The places of each digest in `digests`. */
function placesOf(digests: string[], other: string[], isAnchor: (digest: string) => boolean): Map<string, Place[]> {
  const [inOther, places] = [new Set(other), new Map<string, Place[]>()];
  let [anchor, displaced] = ["", false];
  digests.forEach((digest, index) => {
    if (!places.has(digest)) places.set(digest, []);
    places.get(digest)?.push({ index, anchor, displaced });
    if (isAnchor(digest)) [anchor, displaced] = [digest, false];
    else displaced ||= !inOther.has(digest);
  });
  return places;
}

/**
 * The rules by which a repeated prompt is matched, the surest first. One such as "commit and push" belongs to the work
 * above it, so it is new where that work has been replaced.
 */
const SAME_PLACE: ((now: Place, before: Place) => boolean)[] = [
  (now, before) => now.anchor === before.anchor && !now.displaced && !before.displaced,
  (now, before) => now.anchor === before.anchor && !(now.displaced && before.displaced),
  (now) => !now.displaced,
];

/**
 * Matches the digests of the list `now` with those of `before`, and maps each matched index to its earlier index. The
 * `ticked` ones displace nothing, since they are no new work even if a note has been added to their words.
 */
function align(
  now: string[],
  before: string[],
  ticked: string[],
  isAnchor: (digest: string) => boolean,
): Map<number, number> {
  const [earlier, matches] = [placesOf(before, now, isAnchor), new Map<number, number>()];
  for (const [digest, places] of placesOf(now, [...before, ...ticked], isAnchor)) {
    const free = earlier.get(digest) ?? [];
    // Match from the end if some repeats were deleted, since people delete the finished ones, which come first.
    if (places.length < free.length) for (const each of [places, free]) each.reverse();
    for (const isSame of SAME_PLACE)
      for (const place of places.filter(({ index }) => !matches.has(index))) {
        const at = free.findIndex((candidate) => isAnchor(digest) || isSame(place, candidate));
        for (const { index } of at < 0 ? [] : free.splice(at, 1)) matches.set(place.index, index);
      }
  }
  return matches;
}

function repeatsIn(digests: string[]): string[] {
  const seen = new Set<string>();
  return digests.filter((digest) => seen.has(digest) || !seen.add(digest));
}

/** Gives each prompt of a list its key, and brings `history` up to date. Throws a `RunRefusal` where it cannot tell. */
export function identify(list: List, history: Known): Prompt[] {
  rename(history, bulletRenames(list.items));
  const items = regroup(list, history);
  // Add the started prompts that had left the list, so that one which is put back does not run again.
  const lastRead = new Set(history.order.map(digestIn));
  const keys = [...history.order, ...Object.keys(history.prompts).filter((key) => !lastRead.has(digestIn(key)))];
  const [now, before] = [items.map(digestOf), keys.map(digestIn)];
  const [listed, stored] = [new Set(now), new Set(before)];
  const repeated = new Set([...repeatsIn(now), ...repeatsIn(keysOf(history).map(digestIn))]);
  const ticked = now.filter((_, index) => items[index]?.ticked);
  const matches = align(
    now,
    before,
    ticked,
    (digest) => listed.has(digest) && stored.has(digest) && !repeated.has(digest),
  );

  // Refuse "fix B / commit" after "fix A / commit" is done. It may be new work to commit, or fix A in other words.
  const isDone = (index: number): boolean => history.prompts[keys[index] ?? ""]?.outcome === "done";
  const [kept, ...others] = [...matches].filter(([, was]) => isDone(was));
  if (kept && others.length === 0) {
    const [index, was] = kept;
    const followsNew = index > 0 && !matches.has(index - 1) && !items[index - 1]?.ticked && !items[index]?.ticked;
    if (followsNew && isDone(was - 1) && !listed.has(before[was - 1] ?? ""))
      throw new RunRefusal("list-done-before", `${list.path}:${items[index]?.line}`);
  }

  const newKey = keyMaker(history);
  const prompts = items.map((item, index) => ({
    ...item,
    key: keys[matches.get(index) ?? -1] ?? newKey(digestOf(item)),
  }));
  history.order = prompts.map(({ key }) => key);
  return prompts;
}
