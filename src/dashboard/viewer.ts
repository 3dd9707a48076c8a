// Who reads the page. A phone need not share the computer's language or time zone.
import { clockText } from "../messages/clock.ts";
import type { TimeText } from "../messages/events.ts";
import { chooseLanguage, type Language } from "../messages/language.ts";
import { currentLanguage, loadSettings } from "../store/settings.ts";

export interface Reader {
  language: Language;
  /** An IANA name. Undefined stands for the computer's zone. */
  timeZone: string | undefined;
}

/** A browser lists its languages with the favourite first. A script names none, and gets the computer's. */
function languageOf(acceptLanguage = ""): Language {
  if (!/[a-z]{2}/i.test(acceptLanguage)) return currentLanguage();
  return chooseLanguage(loadSettings().settings.language, /(?:^|,)\s*(zh|en)\b/i.exec(acceptLanguage)?.[1] ?? "en");
}

/** A zone that this Node does not know gives way to the computer's. The page names the zone that was used. */
function knownZone(name: string | null): string | undefined {
  try {
    return name ? new Intl.DateTimeFormat("en", { timeZone: name }).resolvedOptions().timeZone : undefined;
  } catch {
    return undefined;
  }
}

/** The reader behind a request's `Accept-Language` header and `tz` parameter. */
export const readerOf = (acceptLanguage: string | undefined, zone: string | null): Reader => ({
  language: languageOf(acceptLanguage),
  timeZone: knownZone(zone),
});

/** Words times for this reader, as seen from `nowMs`. */
export const timeTextFor =
  ({ language, timeZone }: Reader, nowMs: number): TimeText =>
  (atMs) =>
    clockText(atMs, nowMs, language, false, timeZone);

/** The reader's zone in their language: `China Standard Time`. */
export function zoneName({ language, timeZone }: Reader): string {
  const parts = new Intl.DateTimeFormat(language, { timeZone, timeZoneName: "long" }).formatToParts();
  return parts.find(({ type }) => type === "timeZoneName")?.value ?? "";
}
