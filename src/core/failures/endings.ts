// Detects a turn that the host reports as a success although its work was not done. In any doubt the turn counts as
// finished. Nothing here keeps a reply's text.
import type { Failure, FalseEnding } from "../failure.ts";
import { normalizeWords, plainText, TEXT_RULES } from "./rules.ts";

/** A longer reply is never taken for a provider's error. The limit leaves room for an error that is a JSON body. */
const MAX_ERROR_LENGTH = 600;
/** A reply with no `ERROR_LABEL` is taken for an error only up to this length, a sentence or two. */
const MAX_BARE_ERROR_LENGTH = 160;
/** How many characters before a tool call are searched for words that introduce it as an example. */
const LEAD_IN_LENGTH = 200;

/** "[Error]: …", "API Error: 429 …", "⚠️ 请求失败：…", "HTTP 503 …", or an error's JSON body. */
const ERROR_LABEL =
  /^[^\p{L}\d"'`>#{[【]{0,4}([[【][^\]】]{0,20}(error|错误|失败)[^\]】]{0,20}[\]】]|(\w+ ){0,2}\w*(error|failed)( code)?( ?\(?\d{3}\)?)? ?[:-]|.{0,6}(错误|失败|异常|出错) ?:|(http |status )?[45]\d\d( ?[:-]| [a-z ]{1,24}($|[:.]))|\{ ?("type": ?"error", ?)?"error": ?[{"])/iu;
const ASKS_TO_RETRY =
  /(retry|try again)( again)?( later| shortly| in \d+ ?\w+)\W*$|请?(稍后|稍候)再?(重试|再试|尝试|试)\W*$/;
const NAMES_PROVIDER =
  /upstream|bad gateway|gateway time-?out|service (temporarily )?unavailable|internal server error|上游|渠道|服务暂?时?不可用|网关/;
/** Words which show that the model is talking about an error. A provider's own error does not use them. */
const TALKS_ABOUT_IT =
  /`|\bi\b|\b(means?|because|caused|fixed|fix|happens|occurs|indicates|handled?|returns?|returned by|comes? from|shown|tests?|logs?|line \d|now|should)\b|\.[a-z]{1,4}:\d|我(?!们)|是因为|是由于|表示|意思|意味|原因是|修复|测试|日志|现在/;

function isProviderError(reply: string): boolean {
  if (reply.length > MAX_ERROR_LENGTH) return false;
  const text = plainText(reply);
  const words = normalizeWords(text);
  if (TALKS_ABOUT_IT.test(words)) return false;
  const isLabelled = ERROR_LABEL.test(text);
  if (!isLabelled && !(text.length <= MAX_BARE_ERROR_LENGTH && ASKS_TO_RETRY.test(words) && !/["“:]/.test(text)))
    return false;
  const error = { words, links: "", dated: false, hint: null, status: null, serverError: false };
  return (
    NAMES_PROVIDER.test(words) ||
    (isLabelled && ASKS_TO_RETRY.test(words)) ||
    // Skip the rule for network errors, which a reply can just as well quote from the user's own program.
    TEXT_RULES.some(({ name, matches }) => name !== "network" && matches(error))
  );
}

/** How the models write a tool call: what opens one, and what a reply that ends in one ends with. */
const TOOL_CALLS: [opens: RegExp, ends: RegExp][] = [
  [
    /<(\w+:|\|DSML\|)?(function_calls?|tool_calls?|tool_use|invoke|function)[\s=>]/,
    /<\/(\w+:|\|DSML\|)?(function_calls?|tool_calls?|tool_use|invoke|function)>$/,
  ],
  [/<\|tool[_▁]calls?[_▁](section_)?begin\|>/, /<\|tool[_▁]calls?[_▁](section_)?end\|>$/],
  [/\bto=(functions|multi_tool_use|container)\.\w+|\[TOOL_CALLS\]/, /([}\]]|<\|call\|>|\*\*\* End Patch)$/],
  [
    /^\{\s*"(name|tool|recipient_name)":\s*"(functions\.)?(exec_command|shell|shell_command|apply_patch|bash|read|edit|write|grep|glob)",\s*"(arguments|parameters|input)":/im,
    /}$/,
  ],
];
const INTRODUCES_EXAMPLE =
  /example|e\.g\.|for instance|such as|like (this|so)|looks? like|syntax|format|sample|template|(is|are) written|would (be|emit|send|write)|例如|示例|例子|比如|格式|语法|写法|样子|形如|模板/i;

function endsInToolCall(reply: string): boolean {
  const text = reply.normalize("NFKC");
  return TOOL_CALLS.some(([opens, ends]) => {
    const start = ends.test(text.slice(-LEAD_IN_LENGTH)) ? text.search(opens) : -1;
    if (start === -1) return false;
    const before = text.slice(0, start);
    const isInCodeBlock = before.split("```").length % 2 === 0;
    const isQuoted = /^( {4}|\t|>)|`$/.test(before.slice(before.lastIndexOf("\n") + 1));
    return !isInCodeBlock && !isQuoted && !INTRODUCES_EXAMPLE.test(before.slice(-LEAD_IN_LENGTH));
  });
}

type FalseEndingFailure = { type: "needs-person"; cause: FalseEnding };

/** Makes the failure for one of the `FALSE_ENDINGS`. */
export const falseEnding = (cause: FalseEnding): FalseEndingFailure => ({ type: "needs-person", cause });

/** What is wrong with a turn's final reply. Null for a real answer. */
export function failureInReply(text: string): FalseEndingFailure | null {
  const reply = text.trim();
  if (isProviderError(reply)) return falseEnding("error-as-reply");
  return endsInToolCall(reply) ? falseEnding("tool-call-as-text") : null;
}

const LIST_ITEM = /^([-*+•]|\(?(\d{1,2}|[a-z])[.)）])\s|^\d{1,2}、/i;
/** A question mark at the end of a line, or before a short plea for the answer. */
const ENDS_ASKING = /[?？][*_)）]*(\s*(please )?(let me know|tell me|reply|请|告诉我)[^?？]{0,80})?$/i;

/** The question with which a reply ends, or null if it has none. A list of options may follow the question. */
export function questionIn(reply: string): string | null {
  const lines = reply
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
  const last = lines.at(-1) ?? "";
  const beforeList = lines.findLast((line) => !LIST_ITEM.test(line)) ?? "";
  // A heading or a quotation that is worded as a question asks nothing of the user.
  const asks = (line: string): boolean => ENDS_ASKING.test(line) && !/^[#>]/.test(line);
  if (asks(last)) return last;
  return asks(beforeList) && !/^\*\*.*\*\*$/.test(beforeList) ? beforeList : null;
}

/** The last turn of a subagent that has ended. `failure` is null if it ended well. */
export interface SubagentRun {
  startedAtMs: number;
  endedAtMs: number;
  failure: Failure | null;
}

const LIMITS_AND_OUTAGES: Failure["type"][] = ["http-429", "transient", "usage-limit"];

/**
 * Returns a failure if a limit or an outage ended a subagent. If another subagent began later and ended well, it is
 * taken to have redone the work.
 */
export function failureAmongSubagents(runs: SubagentRun[]): Failure | null {
  const isLost = ({ failure, endedAtMs }: SubagentRun): boolean =>
    failure !== null &&
    LIMITS_AND_OUTAGES.includes(failure.type) &&
    !runs.some((other) => other.failure === null && other.startedAtMs >= endedAtMs);
  return runs.some(isLost) ? falseEnding("subagent-died") : null;
}
