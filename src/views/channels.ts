// Describes the channels through which notices reach the user, and those that are failing. Addresses are always masked.
import { maskedUrl, pushTypeOf } from "../core/settings/push.ts";
import { clockText } from "../messages/clock.ts";
import { type Language, sentences } from "../messages/language.ts";
import { describeChannelFailure, PUSH_WORDS } from "../messages/push.ts";
import { type Channel, lastFailure } from "../store/notifications.ts";
import { loadSettings } from "../store/settings.ts";

/** Every channel that the settings turn on. */
export function currentChannels(): Channel[] {
  const { notify, push } = loadSettings().settings;
  return notify === false ? push : [notify, ...push];
}

/** Names a channel for use in a sentence. A push address is named with its number from `push list`. */
export function channelName(channel: Channel, language: Language): string {
  if (channel === true) return PUSH_WORDS[language].desktop;
  if (Array.isArray(channel)) return PUSH_WORDS[language].command;
  const number = loadSettings().settings.push.findIndex(({ url }) => url === channel.url) + 1;
  return `${pushTypeOf(channel)} (#${number}, ${maskedUrl(channel.url)})`;
}

/** Says where notices go, and how to add a phone if there is none. */
export function describeChannels(language: Language): string {
  const words = PUSH_WORDS[language];
  const names = currentChannels().map((channel) => channelName(channel, language));
  const where = names.length > 0 ? words.goTo(names.join(words.separator)) : words.goNowhere;
  return sentences(language, where, loadSettings().settings.push.length === 0 && words.addPhone);
}

/** Each channel whose last attempt failed, with the cause and what to do. */
export function failingChannels(
  language: Language,
  timeZone?: string,
): { channel: Channel; text: string; fix: string }[] {
  const words = PUSH_WORDS[language];
  return currentChannels().flatMap((channel) => {
    const failure = lastFailure(channel);
    if (!failure) return [];
    const time = clockText(failure.atMs, Date.now(), language, false, timeZone);
    const text = words.failing(channelName(channel, language), time, describeChannelFailure(failure, language));
    return { channel, text, fix: sentences(language, words.testAgain, channel === true && words.orTurnOff) };
  });
}

/** Each of `failingChannels` as one line of text. */
export const noticeWarnings = (language: Language, timeZone?: string): string[] =>
  failingChannels(language, timeZone).map(({ text, fix }) => sentences(language, text, fix));
