import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from "./time.ts";

const LEAD_IN = /(?:try again in|retry after|retry in) /i;
const PART =
  /(\d{1,9}(?:\.\d{1,9})?) ?(ms|milliseconds?|d(?:ays?)?|h(?:(?:ou)?rs?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?)(?![a-z]),? ?(?:and )?/giy;

function unitMs(unit: string): number {
  if (unit === "ms" || unit.startsWith("milli")) return 1;
  if (unit.startsWith("d")) return DAY_MS;
  if (unit.startsWith("h")) return HOUR_MS;
  return unit.startsWith("m") ? MINUTE_MS : SECOND_MS;
}

/** Reads the wait in an error such as `try again in 1m26.4s` or `try again in 4 days 20 hours 9 minutes`. */
export function parseWaitHintMs(message: string): number | null {
  const leadIn = LEAD_IN.exec(message);
  if (!leadIn) return null;
  const parts = [...message.slice(leadIn.index + leadIn[0].length).matchAll(PART)];
  if (parts.length === 0) return null;
  return Math.round(parts.reduce((sum, [, amount, unit = ""]) => sum + Number(amount) * unitMs(unit.toLowerCase()), 0));
}
