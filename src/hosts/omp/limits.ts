// The limits on waiting that omp's users set in the environment.

import * as v from "valibot";
import { DEFAULT_SETTINGS, type Settings } from "../../core/settings/schema.ts";
import { HOUR_MS, MINUTE_MS, SECOND_MS } from "../../core/time.ts";
import type { Language } from "../../messages/language.ts";
import { OMP_WORDS } from "../../messages/omp.ts";

const MAX_BUFFER_SECONDS = 60;

const VARIABLES = {
  OMP_RESUME_RECHECK_MS: { fallback: 15 * MINUTE_MS, min: SECOND_MS },
  OMP_RESUME_MAX_WAIT_MS: { fallback: 6 * HOUR_MS, min: 0 },
  OMP_RESUME_MAX_ATTEMPTS: { fallback: 5, min: 0 },
};
type Variable = keyof typeof VARIABLES;

/** omp's own limits, from its environment. */
export interface Limits {
  recheckMs: number;
  maxWaitMs: number;
  maxAttempts: number;
  debug: boolean;
  /** A sentence for each variable whose value was refused. */
  problems: string[];
}

/** Reads the limits. A bad value falls back to its default. */
export function readLimits(env: NodeJS.ProcessEnv, language: Language): Limits {
  const problems: string[] = [];
  const read = (name: Variable): number => {
    const { fallback, min } = VARIABLES[name];
    // Trim the value, because cmd's `set NAME=5 && omp` leaves a space in it.
    const text = env[name]?.trim();
    // Accept at most twelve digits, or 31 years, so that any deadline stays a valid date.
    const value = v.safeParse(v.pipe(v.string(), v.regex(/^\d{1,12}$/), v.transform(Number), v.minValue(min)), text);
    if (value.success) return value.output;
    if (text) problems.push(OMP_WORDS[language].badVariable(name, min, fallback));
    return fallback;
  };
  return {
    recheckMs: read("OMP_RESUME_RECHECK_MS"),
    maxWaitMs: read("OMP_RESUME_MAX_WAIT_MS"),
    maxAttempts: read("OMP_RESUME_MAX_ATTEMPTS"),
    debug: env.DEBUG?.trim() === "1",
    problems,
  };
}

/** Puts omp's limits over the settings. A cap that the user changed in the settings file still holds if it is lower. */
export function withLimits(settings: Settings, limits: Limits): Settings {
  const cap = (key: "limit.maxWaitHours" | "limit.maxResumes", own: number): number =>
    settings[key] === DEFAULT_SETTINGS[key] ? own : Math.min(settings[key], own);
  return {
    ...settings,
    "limit.marginSeconds": Math.min(settings["limit.marginSeconds"], MAX_BUFFER_SECONDS),
    "limit.maxWaitHours": cap("limit.maxWaitHours", limits.maxWaitMs / HOUR_MS),
    "limit.maxResumes": cap("limit.maxResumes", limits.maxAttempts),
  };
}
