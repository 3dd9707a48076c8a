// The rules that tell a kind of failure from an error's words, whatever its status, and the form of text that they
// read.

import type { PersonCause } from "../failure.ts";
import { periodMs } from "./durations.ts";

/**
 * Only this much of an error is read. Its start says what it is, and the rest can be a whole web page or the request
 * echoed back.
 */
const MAX_TEXT_LENGTH = 4000;
const LINK = /https?:\/\/[\w./?=&#%:-]+/g;

/** Undoes what JSON and typography do to a text: escapes, full-width forms, curly apostrophes and runs of spaces. */
export const plainText = (text: string): string =>
  text
    .slice(0, MAX_TEXT_LENGTH)
    .replace(/\\+u([\da-f]{4})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/\\+"/g, '"')
    .normalize("NFKC")
    .replaceAll("’", "'")
    .replace(/(?:\s|\\+n)+/g, " ");

/** A text as the rules read it: in lower case, without links, and with names split into words. */
export const normalizeWords = (text: string): string =>
  text
    .replace(LINK, "")
    .replace(/([a-z])([A-Z][a-z])/g, "$1 $2")
    .replace(/_|(?<=per)-|-(?=per\b)/g, " ")
    .toLowerCase();

/** The links in a text, which often name the error better than its words do. */
export const linksOf = (text: string): string => (text.match(LINK) ?? []).join(" ").toLowerCase();

/** What a rule gets to see of an error. */
interface ErrorWords {
  /** The text in lower case, with `snake_case` and `camelCase` split into words, and without a wait hint's length. */
  words: string;
  /** The text's links, in lower case. */
  links: string;
  /** The HTTP status, if there is one. */
  status: number | "stream" | null;
  /** The status is a 5xx. */
  serverError: boolean;
  /** The text gives a time at which usage comes back. */
  dated: boolean;
  /** The wait that the text asks for, if it does. */
  hint: "short" | "long" | null;
}

/** Recognises one kind of error. `window` is a usage limit. */
interface TextRule {
  name: string;
  kind: "window" | "transient" | PersonCause;
  /** Two errors that this rule must decide, which a test checks. */
  examples: [english: string, chinese: string];
  matches(error: ErrorWords): boolean;
}

/** Whether any pattern matches. In a pattern, ` … ` stands for a few more words of the same sentence. */
const says = (words: string, ...patterns: string[]): boolean =>
  new RegExp(patterns.join("|").replaceAll(" … ", "[^.;。]{0,40}?")).test(words);

const ALLOWANCE = String.raw`limit|quota|\bcaps?\b|budget|allowance|usage|credit|window|requests|messages|prompts|tokens|限|额度|配额|用量|次数|预算|积分`;
const SPENT = String.raw`exceed|reach|\bhit\b|exhaust|used (up|all|them)|too many|100 ?%|\b(?<all>\d+) ?/ ?\k<all>\b|deplet|\b(ran|run|are|is|'re) out|spent|consumed|\bover\b|insufficient|not enough|no .{0,20}(left|remaining)|达|超|[用耗][完尽光满]|已满|不足|触发|受限`;
const RESETS = String.raw`\bresets?\b|refresh|renews\b|replenish|refill|next (cycle|period|window)|rolling|\bwindow\b|tomorrow|重置|恢复|刷新|下个?一?个?周期|窗口|明[天日]`;
const FUNDS = "(balance|credits?|funds|wallet|points)";

const SERVER = String.raw`(\b(upstream|workers?|servers?|nodes?|pools?|instances?|backends?|gateway|cluster|replicas?|engine)\b|上游|节点|服务器|实例|集群|资源池)`;
const OF_THE_USER = String.raw`\b(your?|key|account|user|plan|quota|budget|usage|spend\w*|cost|credits?|balance)\b|[$¥]|费用|消费|额度|配额|余额|预算|用量|密钥|令牌|用户|账[户号]|您|你`;

const ENTITLEMENT =
  "(extra usage|usage credits|subscription|entitlement|add-?on|(paid|pro|max|team|premium|enterprise) (plan|tier|account)|upgrade)";

const isSpent = (words: string): boolean => says(words, ALLOWANCE) && says(words, SPENT);
const sentencesOf = (words: string): string[] => words.split(/[.!?] |[;。!\n]|", ?"/);
const isPerMinute = (words: string): boolean =>
  says(
    words,
    String.raw`per (min|sec)|\b([rt]pm|[qrt]ps|qpm)\b|/ ?min|\d[ -]?(s|secs?|seconds?|min|minutes?)\b|每分钟|每秒|分钟内|秒内`,
  );

/** The built-in rules. The first that matches decides, so their order matters. */
export const TEXT_RULES: TextRule[] = [
  {
    name: "safety-block",
    kind: "safety",
    examples: ["Your request was flagged by our content policy.", "输入内容可能包含敏感信息，已被拦截。"],
    matches: ({ words }) =>
      says(
        words,
        "content (management |safety )?(polic|filter|moderation|exists risk)|(?<![\\w-])cyber|misuse|jailbreak|content … (not allowed|not permitted|disallowed|prohibited|blocked)",
        "(violat|breach|against) … (polic|terms|guidelines)|(policy|terms) violation|fair us(e|age) polic",
        "(suspicious|abusive|unusual|malicious) (activity|behaviou?r|use)|flagged (as|by|for)|(was|been) flagged",
        "safety (system|polic|filter|reason|check|review|violation|block|concern|guideline|classifier)",
        "(block|reject|refus) … (safety|moderation|guardrail|risk control)|considered high risk|data inspection failed",
        "(inappropriate|prohibited|unsafe|harmful|sensitive) (content|word|information|material)|(input|output) (new )?sensitive",
        "敏感(词|内容|信息|话题)|违规|违禁|不安全|不合规|不当内容|风控|内容(审[核查计]|安全|过滤)|安全(策略|审[核查]|拦截|检[查测]|系统)|违反 … (政策|策略|规定|规则|条款|协议|规范)|(可疑|异常)(活动|行为)|滥用",
      ),
  },
  {
    name: "context-full",
    kind: "context",
    examples: ["Your input exceeds the context window of this model.", "输入超出了模型的最大上下文长度。"],
    matches: ({ words, hint }) =>
      says(
        words,
        "(exceed|maximum|max |larger|longer|beyond|fit |out of room) … context (window|length|size|limit)|maximum context",
        "context (window|length|size|limit) … (exceed|full|reached|too |overflow)|context (is )?(full|overflow|too l)",
        "(prompt|input|conversation|messages?|request)( length)? (is |are |was )?too (long|large)",
        "上下文 … (超|过长|太长|已满|上限)|超[出过] … (上下文|最大(输入|长度))|(输入|提示词|prompt|对话|消息|请求)(内容|长度|文本)? ?(过长|太长|超长)|(输入|prompt) ?(长度|tokens?) ?数?超",
      ) ||
      // Accept these vaguer wordings only with no wait or period, since a limit on tokens per minute or day is worded
      // much the same.
      (!hint &&
        !isPerMinute(words) &&
        periodMs(words) === null &&
        says(
          words,
          "(input|prompt) (token count|tokens?|length) … exceed|exceeded model token limit|range of input length",
          "(token limit|too many tokens) … (model|context)|token limit exceeded … model|exceed … model's (token |input )?(limit|max)|tokens? ?数?量?超[出过] ?模型",
          "reduce the length|too many (input|prompt) tokens|exceeds? (the )?(model's )?max(imum)? (input|prompt|message|length)",
        )),
  },
  {
    name: "too-large",
    kind: "context",
    examples: ["Request body too large.", "请求体过大。"],
    matches: ({ words, status, hint }) =>
      !hint &&
      !isPerMinute(words) &&
      (status === 413 ||
        says(
          words,
          "(payload|entity|body)( size)? (is |was )?too (large|big)|(payload|request|body)( body| size)* exceed … (size|bytes|[\\d ][km]i?b\\b)",
          "(请求体|请求包|报文|请求数据) ?(大小|体积)? ?(过大|太大|超)",
        )),
  },
  {
    name: "never-resets",
    kind: "lifetime-cap",
    examples: ["This key has reached its lifetime spending cap.", "该密钥的额度已用完，且不会重置。"],
    matches: ({ words }) =>
      isSpent(words) &&
      says(
        words,
        "life ?time|all[ -]time|(not|never|n't) (be )?(reset|renew)(?! … (until|till|before))|终身|永久|不会?(自动|再)?(重置|恢复)",
      ),
  },
  {
    name: "concurrency",
    kind: "transient",
    examples: ["You've reached your concurrent request limit.", "当前并发数过高，请稍后再试。"],
    matches: ({ words }) =>
      says(
        words,
        "(concurren|simultaneous|parallel (request|session|connection|stream)) … (limit|exceed|reached|quota|slot|cap\\b|too high|full)",
        "(too many|max|limit|exceed|at most|only (\\d|one)) … (concurren(?!cy issue)|simultaneous|in parallel|parallel (request|session|connection|stream)|at (once|a time|the same time))",
        "in[ -]?flight|(too many|max(imum)?( number of)?) (active|pending|ongoing|open|outstanding|running) (request|session|connection|stream)",
        "(ongoing|previous|pending|running|another|other|active) requests? … (finish|complete|in progress|still running)",
        "requests? (still )?in progress|already have … (open|active|running)|wait for … to (finish|complete)|queue is full|slots? … (busy|in use|full|taken)",
        "正在处理中|(会话|连接)数 … (上限|超|过多)|队列已满|并发|同时(进行|在线|处理|发起|请求)|(进行|处理)中的请求|在途请求|上一个请求",
      ),
  },
  {
    name: "named-window",
    kind: "window",
    examples: ["You've reached your 5-hour usage limit. Purchase extra usage to go on.", "已达到每日费用限制 ($50)"],
    matches: ({ words }) =>
      sentencesOf(words)
        // Cut off advice first: the period in "Out of credits, upgrade for a monthly allowance" is not that of a limit.
        .map((sentence) =>
          sentence.replace(
            /[,:-] ?(please |请)?(upgrade|subscribe|buy|purchase|top up|升级|购买|订阅|开通|充值).*/,
            "",
          ),
        )
        .some((sentence) => isSpent(sentence) && periodMs(sentence) !== null),
  },
  {
    name: "server-full",
    kind: "transient",
    examples: ["Upstream worker is full: total request limit reached (8)", "上游节点已满，总请求量已达上限"],
    // Do not match a text about the user's key or money. That is a cap on the user, which a relay may pass on even with
    // a 5xx.
    matches: ({ words, serverError, dated, hint }) =>
      !dated &&
      hint !== "long" &&
      !says(words, OF_THE_USER) &&
      (says(
        words,
        `${SERVER} … (full|saturated|busy|(at|over|out of|no) (\\w+ )?capacity)\\b|${SERVER} … (已满|满载)`,
        `(${SERVER}|total|max) … (requests?|connections?|jobs?|tasks?|slots?|streams?) … ${SERVER}`,
        `${SERVER} … (requests?|connections?|jobs?|tasks?|slots?|streams?|capacity) (limit|cap)|${SERVER} … (请求|连接|任务)[数量]? … 上限`,
      ) ||
        (serverError && isSpent(words) && says(words, "(total|cumulative) (\\w+ ){0,2}(limit|cap)|总.{0,4}[数量]"))),
  },
  {
    name: "total-cap",
    kind: "lifetime-cap",
    examples: ["Key limit exceeded (total limit).", "已达到总费用限制 ($500)"],
    matches: ({ words, dated, hint }) =>
      !dated &&
      !hint &&
      isSpent(words) &&
      !isPerMinute(words) &&
      !says(words, RESETS) &&
      says(
        words,
        "(total|cumulative) (\\w+ ){0,2}(limit|quota|cap|budget|allowance)|总(费用|消费|额度|配额|限额|用量|预算|量)|累计",
      ),
  },
  {
    name: "reset-time",
    kind: "window",
    examples: ["Out of credits until 2027-01-05T03:00:00Z.", "额度已用完，将于 2027年1月5日 11:00 恢复。"],
    matches: ({ words, dated, hint }) =>
      !isPerMinute(words) &&
      says(words, ALLOWANCE, "cool(ing)? ?down|冷却") &&
      (dated || (hint === "long" && says(words, RESETS, "(limit|quota) (\\w+ ){0,2}(reached|exceeded|exhausted)"))),
  },
  {
    name: "empty-balance",
    kind: "credits",
    examples: ["Insufficient balance or no resource package. Please recharge.", "用户额度不足, 剩余额度: ¥-0.01"],
    matches: ({ words }) =>
      says(
        words,
        `(insufficient|not enough|n't have enough|not have enough|out of|\\bno|negative|zero|requires more) (\\w+ ){0,2}${FUNDS}\\b`,
        `\\b${FUNDS} (\\w+ ){0,3}(insufficient|too low|not enough|not sufficient|exhausted|depleted|used up|empty|negative|zero|run out|ran out|expired)|${FUNDS}.{0,20}(cannot|can't|does not|doesn't) cover`,
        `\\bbalance( is|:) [$¥]?(-\\d|0(\\.0+)?(?![.\\d]*\\d))|used (up )?all … ${FUNDS}|arrear|overdue|pre-?consume`,
        "insufficient (user|token|account) quota|(user|token|key) quota (is |has been )?(not enough|exhausted|used up)",
        "(out of|\\bno( more| remaining)?|used (up )?all( of)?( your)?) extra usage|extra usage … (exhausted|used up|depleted|run out)|额外用量 … [用耗][完尽光]",
        "(余额|积分|点数|资源包) … (不足|不够|[用耗][完尽光]|为 ?[0零负])|欠费|预扣费|无可用(资源包|余额|额度)",
      ) ||
      (says(words, "额度已?经?(不足|[用耗][完尽光])|please (recharge|top[ -]up)|请.{0,2}充值") &&
        !says(words, RESETS) &&
        !isPerMinute(words)),
  },
  {
    name: "plan-ended",
    kind: "plan",
    examples: ["Your subscription has expired.", "您的套餐已到期，请续订。"],
    matches: ({ words }) =>
      says(
        words,
        "(subscription|plan|package|trial) (has |is )?(expired|ended|inactive)|no active (subscription|plan)|(套餐|订阅|会员) … [到过]期(?!时间)",
      ),
  },
  {
    name: "per-minute",
    kind: "transient",
    examples: ["Quota exceeded for requests per minute.", "您已达到请求数限制：1分钟内最多请求10次"],
    matches: ({ words, hint }) => isPerMinute(words) && isSpent(words) && hint !== "long",
  },
  {
    name: "window",
    kind: "window",
    examples: ["Token Plan usage limit reached.", "当前窗口额度已用完，请等待重置。"],
    matches: ({ words, hint }) =>
      hint !== "short" &&
      isSpent(words) &&
      (says(words, "usage (limit|cap)|(使用|用量)(上限|限[制额])") ||
        (says(words, "quota|budget|allowance|cost|credits|^(?!.*(\\brate|too many)).*limit|额|用量") &&
          says(words, RESETS)) ||
        says(words, "monthly request count")),
  },
  {
    name: "not-in-plan",
    kind: "plan",
    examples: ["Extra usage is required for long context requests.", "当前套餐不支持该模型，请升级套餐。"],
    // Do not match a text that also reads as a rate limit, since many of those end with an offer to upgrade.
    matches: ({ words, hint }) =>
      !hint &&
      !says(
        words,
        "too many|higher|increase|raise|rate limit(ed| (exceeded|reached|hit))|try again|retry|频繁|限流|重试|再试",
      ) &&
      says(
        words,
        `${ENTITLEMENT} (\\w+ ){0,2}(required|needed)|(requires?|needs?|must (enable|have|buy|purchase)) (\\w+ ){0,3}${ENTITLEMENT}`,
        "(not|n't) (yet )?(available|included|enabled|supported|allowed|covered) (on|in|for|with|under|by) … (plan|tier|subscription)",
        "(plan|tier|subscription) (does not|doesn't) (\\w+ ){0,2}(include|support|allow|cover|have access)|not entitled",
        "only (available|enabled) (on|to|for|with) … (plan|tier|subscri|paid|paying|pro\\b)|upgrade … to (use|access|unlock|enable)",
        "(must|need to|not) (be )?an? (named|licen[sc]ed) user|(no|not have an?|n't have an?|without an?) (valid |active |assigned )?(seat|licen[sc]e)\\b",
        "(套餐|订阅|会员|等级) … (不支持|不包[含括]|未包含|无权|无法使用)|[未需]要?先?(开通|订阅)|仅(限|对|供) … (会员|付费|订阅|套餐)",
      ),
  },
  {
    name: "throttled-quota",
    kind: "transient",
    examples: ["Throttling.AllocationQuota: You exceeded your current quota.", "配额不足，已触发限流。"],
    // This comes before `billing-quota`, since some providers copy OpenAI's billing sentence for their limit on tokens
    // per minute.
    matches: ({ words, links, hint }) =>
      hint !== "long" &&
      says(words, "quota|配额") &&
      says(words, SPENT) &&
      !says(words, "\\bfree\\b|免费") &&
      (says(words, "throttl|allocat(ed|ion) quota|限流") || /(token|rate)[-_]?limit|throttl|\b[rt]pm\b/.test(links)),
  },
  {
    name: "budget",
    kind: "spend-cap",
    examples: ["Budget has been exceeded! Current cost: 26.07, Max budget: 25", "已达到消费上限。"],
    matches: ({ words, hint }) =>
      !hint &&
      says(words, SPENT) &&
      says(
        words,
        "(?<!thinking |retry |token |reasoning )budget(?! tokens)|(spend(ing)?|cost|credit|hard) (limit|cap)|max(imum)? spend|预算|(消费|费用|支出)(上限|限[制额])",
      ),
  },
  {
    name: "billing-quota",
    kind: "billing",
    examples: ["You exceeded your current quota, please check your plan and billing details.", "您的账户配额已用尽。"],
    // Do not match a text with a wait, since Gemini uses the same words, plus a wait, for its per-minute limit.
    matches: ({ words, hint }) =>
      !hint &&
      says(
        words,
        "exceeded your current quota|insufficient quota|(your|free) … quota … (exhausted|used up)|配额已?(不足|[用耗][完尽])",
      ),
  },
  {
    name: "account-closed",
    kind: "auth",
    examples: ["Your account has been suspended.", "用户已被封禁"],
    matches: ({ words }) =>
      says(
        words,
        "your (account|organization|api key) … (suspended|banned|deactivated|disabled|revoked)|(用户|您的账[户号]|令牌)已?被?(封禁|禁用|停用|冻结)",
      ),
  },
  {
    name: "key-revoked",
    kind: "auth",
    examples: ["This API key has been revoked.", "该密钥已被吊销。"],
    // Do not match a 5xx or a text about the relay's own keys, since it can have another one for the next request.
    matches: ({ words, serverError }) =>
      !serverError &&
      !says(words, "upstream|channel|上游|渠道") &&
      says(
        words,
        "\\b(key|token|credentials?) (has |have |was |were |is |been )*(revoked|deleted|disabled|deactivated|expired|invalidated|no longer valid)",
        "(revoked|expired|deleted|disabled) (api |access |oauth )?(key|token)\\b",
        "(密钥|令牌|key) ?已?经?被?(吊销|撤销|删除|禁用|停用|过期|失效)",
      ),
  },
  {
    name: "model-retired",
    kind: "model-retired",
    examples: ["The model m has been retired.", "模型 m 已下线。"],
    matches: ({ words }) =>
      !says(words, "temporar|暂时|临时|param|参数") &&
      says(
        words,
        "\\bmodel\\b.{0,60}((has been|was|is( now)?) (retired|deprecated|decommissioned|discontinued|sunset|shut down)|no longer (available|supported|offered|served)|reached … end[ -]of[ -]life)",
        "模型.{0,40}(已经?|永久)(下线|下架|停用|退役|弃用|废弃|停止服务)",
      ),
  },
  {
    name: "busy",
    kind: "transient",
    examples: ["No deployments available, try again in 20 seconds.", "当前分组上游负载已饱和，请稍后再试"],
    matches: ({ words, hint }) =>
      says(
        words,
        // Skip "429 Too Many Requests", which is a quoted status line and not the provider's own explanation.
        "rate[ -]?limit|(?<!429 )too many requests|throttl|too frequent|overloaded|at capacity|(server|service|system) is (too )?busy|cool(ing)? ?down",
        "no (\\w+ )?(deployments?|auth|accounts?) (is |are )?available|no available accounts?",
        "速率限制|限流|频率|频繁|负载 … (饱和|过高)|繁忙|过载|访问量过大|冷却",
      ) ||
      (hint !== null && says(words, ALLOWANCE)),
  },
  {
    name: "network",
    kind: "transient",
    examples: ["Network error, please try again later.", "网络错误，请稍后重试"],
    matches: ({ words }) =>
      says(
        words,
        "network (error|failure|issue|problem|timeout)|connection (error|reset|refused|closed|lost|aborted)|(connection|request|upstream) timed out",
        "\\b(econnreset|econnrefused|etimedout)\\b|socket hang up|unexpected eof|i/o timeout|(context )?deadline exceeded",
        "网络(错误|异常|波动|故障|超时|不稳定)|连接(失败|超时|中断|异常|被?重置)|请求超时",
      ),
  },
];
