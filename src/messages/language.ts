import type { Settings } from "../core/settings/schema.ts";

export type Language = "en" | "zh-CN";

/** The same thing in each language. */
export type Translated<T> = Record<Language, T>;

/** The language for the `language` setting and a locale such as `zh_CN.UTF-8`. */
export function chooseLanguage(setting: Settings["language"], locale: string): Language {
  if (setting !== "auto") return setting;
  return /^zh/i.test(locale) ? "zh-CN" : "en";
}

/** Joins sentences. Chinese puts no space between them. */
export const sentences = (language: Language, ...parts: (string | null | undefined | false)[]): string =>
  parts.filter(Boolean).join(language === "en" ? " " : "");
