// The language and time zone of whoever views the page. Those of a phone may differ from the computer's.
import { clockText } from "../messages/clock.ts";
import type { TimeText } from "../messages/events.ts";
import { chooseLanguage, type Language } from "../messages/language.ts";
import { currentLanguage, loadSettings } from "../store/settings.ts";

export interface Viewer {
  language: Language;
  /** An IANA name. Undefined stands for the computer's zone. */
  timeZone: string | undefined;
}

/**
 * Picks the first language in `Accept-Language` that we have, unless the settings name one. A request that lists none,
 * as from a script, gets the computer's.
 */
function languageOf(acceptLanguage = ""): Language {
  if (!/[a-z]{2}/i.test(acceptLanguage)) return currentLanguage();
  return chooseLanguage(loadSettings().settings.language, /(?:^|,)\s*(zh|en)\b/i.exec(acceptLanguage)?.[1] ?? "en");
}

/**
 * Returns the zone's name if this Node knows it. Otherwise the computer's zone is used, and the page says which that
 * is.
 */
function knownZone(name: string | null): string | undefined {
  try {
    return name ? new Intl.DateTimeFormat("en", { timeZone: name }).resolvedOptions().timeZone : undefined;
  } catch {
    return undefined;
  }
}

/** The viewer behind a request's `Accept-Language` header and `tz` parameter. */
export const viewerOf = (acceptLanguage: string | undefined, zone: string | null): Viewer => ({
  language: languageOf(acceptLanguage),
  timeZone: knownZone(zone),
});

/** Returns a function that formats a time for this viewer, relative to `nowMs`. */
export const timeTextFor =
  ({ language, timeZone }: Viewer, nowMs: number): TimeText =>
  (atMs) =>
    clockText(atMs, nowMs, language, false, timeZone);

/** The viewer's zone in their language: `China Standard Time`. */
export function zoneName({ language, timeZone }: Viewer): string {
  const parts = new Intl.DateTimeFormat(language, { timeZone, timeZoneName: "long" }).formatToParts();
  return parts.find(({ type }) => type === "timeZoneName")?.value ?? "";
}
