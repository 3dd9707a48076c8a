import * as v from "valibot";

const MAX_RULES = 100;
const EXAMPLE = '{"status": 400, "text": "upstream_error", "action": "retry"}';

const word = v.pipe(v.string(), v.trim(), v.toLowerCase());
const httpStatus = v.pipe(v.number(), v.integer(), v.minValue(400), v.maxValue(599));

const FIELDS = {
  status: v.optional(
    v.union([httpStatus, v.pipe(word, v.transform(Number), httpStatus), v.pipe(word, v.literal("stream"))]),
  ),
  text: v.optional(v.pipe(v.string(), v.regex(/\S/), v.maxLength(200))),
  action: v.pipe(word, v.picklist(["retry", "never"])),
};
const EXPECTED: Record<string, string> = {
  status: 'an HTTP status from 400 to 599, or "stream"',
  text: "plain text of 1 to 200 characters",
  action: '"retry" or "never"',
};
const UserRuleSchema = v.object(FIELDS);

/** One of `retry.rules`. It applies to an error that has its status and contains its text. */
export type UserRule = v.InferOutput<typeof UserRuleSchema>;

/** The rule, or what is wrong with it. */
function checkRule(value: unknown): UserRule | string {
  if (typeof value !== "object" || !value || Array.isArray(value)) return `expected an object such as ${EXAMPLE}`;
  const unknown = Object.keys(value).find((name) => !Object.hasOwn(FIELDS, name));
  if (unknown !== undefined)
    return `${JSON.stringify(unknown.slice(0, 30))} is not a field; expected "status", "text" and "action"`;
  const result = v.safeParse(UserRuleSchema, value);
  if (!result.success) {
    const name = String(result.issues[0].path?.[0].key);
    return `"${name}" must be ${EXPECTED[name]}`;
  }
  return result.output.status || result.output.text ? result.output : 'it needs a "status", a "text" or both';
}

/** Checks `retry.rules`. A mistake in one rule leaves the others `usable`, since one of them may forbid a retry. */
export function checkUserRules(value: unknown): { value: UserRule[] } | { problem: string; usable?: UserRule[] } {
  if (typeof value !== "object" || !value) return { problem: `expected a list such as [${EXAMPLE}]` };
  const checked = (Array.isArray(value) ? value : [value]).map(checkRule);
  const usable = checked.filter((rule) => typeof rule !== "string").slice(0, MAX_RULES);
  const problems = checked.flatMap((rule, index) => (typeof rule === "string" ? `rule ${index + 1}: ${rule}` : []));
  if (checked.length > MAX_RULES) problems.unshift(`expected at most ${MAX_RULES} rules`);
  return problems.length > 0 ? { problem: problems.slice(0, 3).join("; "), usable } : { value: usable };
}
