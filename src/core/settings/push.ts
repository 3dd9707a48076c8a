// The setting `push`: the addresses that reach the user's phone.
import * as v from "valibot";
import { PUSH_TYPES, type PushType, serviceAt } from "../push.ts";
import type { Phrase } from "./checks.ts";
import { type Checked, checkItem, checkList, type ListRule } from "./checks.ts";

const TYPES_WITH_SECRET: PushType[] = ["feishu", "dingtalk", "ntfy"];

/** What `events` may name: the groups `default` and `all`, and each kind of notice. */
const EVENTS = [
  "default",
  "all",
  "stopped",
  "approval",
  "stalled",
  "finished",
  "unfinished",
  "armed",
  "resumed",
  "guard",
  "wrap-up",
  "approval-lost",
  "keep-awake-refused",
  "settings-problem",
];

/** Stands for the part of an address, or the secret, that is not shown. */
const MASK = "…";
const MAX_URL_LENGTH = 2000;

const isWebAddress = (text: string): boolean => /^https?:\/\/[^\s…]+$/i.test(text) && URL.canParse(text);
const trimmed = v.pipe(v.string(), v.trim());
const word = v.pipe(trimmed, v.toLowerCase());

const PushEntrySchema = v.object({
  url: v.pipe(trimmed, v.maxLength(MAX_URL_LENGTH), v.check(isWebAddress)),
  type: v.optional(v.pipe(word, v.picklist(PUSH_TYPES))),
  secret: v.optional(v.pipe(trimmed, v.regex(/^[!-~]{1,500}$/))),
  events: v.optional(v.pipe(v.array(v.pipe(word, v.picklist(EVENTS))), v.nonEmpty())),
  proxy: v.optional(
    v.pipe(
      trimmed,
      v.transform((text) => (text.includes("://") ? text : `http://${text}`)),
      v.check(isWebAddress),
    ),
  ),
  details: v.optional(v.boolean()),
  buttons: v.optional(v.boolean()),
  alarm: v.optional(v.boolean()),
});

/** One address. Its `url`, `secret` and `proxy` are secrets. */
export type PushEntry = v.InferOutput<typeof PushEntrySchema>;

const typeOfHost = (url: string): PushType | undefined => serviceAt(new URL(url).hostname);

/** An entry's service: the `type` that it names, or else the one that its host belongs to. */
export const pushTypeOf = ({ type, url }: PushEntry): PushType => type ?? typeOfHost(url) ?? "webhook";

/** What is wrong with an entry whose fields are each valid, if anything. */
function conflict(entry: PushEntry): Phrase | null {
  const [type, { pathname, searchParams }] = [pushTypeOf(entry), new URL(entry.url)];
  if (!entry.type && !typeOfHost(entry.url)) return (words) => words.needsType(words.oneOf(PUSH_TYPES));
  if (entry.secret && !TYPES_WITH_SECRET.includes(type)) return (words) => words.takesNoSecret(type);
  if ((entry.buttons || entry.alarm) && type !== "ntfy") return (words) => words.needsNtfy;
  if (type === "telegram" && !searchParams.get("chat_id")) return (words) => words.needsChatId;
  return pathname === "/" && (type === "ntfy" || type === "bark") ? (words) => words.needsPath : null;
}

const PUSH: ListRule<PushEntry> = {
  schema: PushEntrySchema,
  expected: {
    url: (words) => words.address(MAX_URL_LENGTH),
    type: (words) => words.oneOf(PUSH_TYPES),
    secret: (words) => words.secret,
    events: (words) => words.listOf(words.oneOf(EVENTS)),
    proxy: (words) => words.proxy,
    details: (words) => words.boolean,
    buttons: (words) => words.boolean,
    alarm: (words) => words.boolean,
  },
  example: '{"url": "https://ntfy.sh/<topic>"}',
  maxLength: 10,
  conflict,
  place: (words, number, cause) => words.inEntry(number, cause),
};

/** Checks the whole `push` setting. */
export const checkPush = (value: unknown): Checked<PushEntry[]> => checkList(PUSH, value);
/** Checks one address. */
export const checkPushEntry = (value: unknown): Checked<PushEntry> => checkItem(PUSH, value);

/**
 * Masks all of an address but its server. An unknown server's subdomain is masked too, since some give each user a
 * secret one.
 */
export function maskedUrl(url: string): string {
  const { protocol, host, hostname } = new URL(url);
  const isPublic = typeOfHost(url) || /^[\d.]+$/.test(hostname);
  return `${protocol}//${isPublic ? host : host.replace(/^.+(?=(\.[^.]+){2}$)/, MASK)}/${MASK}`;
}

/** An entry as it may be shown. */
export const maskedEntry = (entry: PushEntry): PushEntry => ({
  ...entry,
  url: maskedUrl(entry.url),
  ...(entry.secret && { secret: MASK }),
  ...(entry.proxy && { proxy: new URL(entry.proxy).origin }),
});
