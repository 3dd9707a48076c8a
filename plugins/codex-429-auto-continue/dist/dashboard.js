"use strict";
(() => {
  // src/core/time.ts
  var SECOND_MS = 1e3;
  var MINUTE_MS = 60 * SECOND_MS;
  var HOUR_MS = 60 * MINUTE_MS;
  var DAY_MS = 24 * HOUR_MS;

  // src/messages/clock.ts
  var MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
  var pad = (value) => String(value).padStart(2, "0");
  var dayNumber = (date) => Math.floor(date.getTime() / DAY_MS);
  var formats = /* @__PURE__ */ new Map();
  function wallClock(atMs, timeZone) {
    if (!timeZone) return new Date(atMs - new Date(atMs).getTimezoneOffset() * MINUTE_MS);
    const format = formats.get(timeZone) ?? new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
    formats.set(timeZone, format);
    const [, sign = "+", hours = "0", minutes = "0"] = /GMT([+-])(\d\d):(\d\d)/.exec(format.format(atMs)) ?? [];
    return new Date(atMs + Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) * MINUTE_MS);
  }
  function clockText(atMs, nowMs, language2, withSeconds = false, timeZone) {
    const date = wallClock(atMs, timeZone);
    const fields = [date.getUTCHours(), date.getUTCMinutes(), ...withSeconds ? [date.getUTCSeconds()] : []];
    const time = fields.map(pad).join(":");
    const days = dayNumber(date) - dayNumber(wallClock(nowMs, timeZone));
    if (days === 0) return time;
    const [month, day] = [date.getUTCMonth(), date.getUTCDate()];
    if (language2 === "zh-CN") return `${days === 1 ? "\u660E\u5929" : days === -1 ? "\u6628\u5929" : `${month + 1}\u6708${day}\u65E5`} ${time}`;
    return `${time} ${days === 1 ? "tomorrow" : days === -1 ? "yesterday" : `on ${MONTHS[month]} ${day}`}`;
  }

  // src/messages/dashboard.ts
  var en = {
    pause: "Pause",
    resume: "Resume",
    overnight: "Overnight mode",
    retry: "Retry now",
    waitForReset: "Continue after the reset",
    cancel: "Cancel",
    dismiss: "Dismiss",
    undo: "Undo",
    keepTrying: "Keep trying",
    bypass: "Bypass",
    endBypass: "End bypass",
    cancelled: "Cancelled",
    dismissed: "Dismissed",
    askOvernightOff: (count) => `Turning overnight mode off ends the ${count === 1 ? "wait of 1 task" : `waits of ${count} tasks`}. Turn it off?`,
    tasks: "Tasks",
    earlier: (count) => `${count} earlier ${count === 1 ? "line is" : "lines are"} left out.`,
    zone: (name) => `Times are in ${name}.`,
    toKeepTrying: '"Keep trying" turns on overnight mode, for every task, and continues this one.',
    toBypass: '"Bypass" lets every task go on now, which may spend paid credits.',
    toResume: '"Resume", at the top of the page, lets every task go on.',
    thenPress: (first, button) => `${first}, then press "${button}".`,
    limitHolds: "The usage limit still holds.",
    openFirst: (agent) => `If the task is closed, open it in ${agent} first.`,
    toOpen: "To open it:",
    paused: "Paused: we continue nothing until you press Resume.",
    maySleep: 'The system refuses to stay awake, so sleep can stop your tasks. "auto-continue status" says why.',
    overnightOn: "Outages are retried for hours, and the computer is asked to stay awake.",
    staleShort: "\u26A0 Not live",
    staleSince: (at) => `\u26A0 Not live since ${at}`,
    offline: 'The dashboard is not answering. Check the tunnel, or run "auto-continue dashboard" again and open its new link.',
    unanswered: "No answer came. See where the task stands before you try again.",
    tooLate: "The page was out of date, so nothing was done. Try again.",
    oldLink: 'This link is old or incomplete. Run "auto-continue dashboard" on the computer, and open the new link that it prints.',
    notLoopback: "The dashboard answers only at 127.0.0.1 or localhost. From another device, use an SSH tunnel.",
    otherSite: "The dashboard answers only to its own page.",
    notFound: "There is no such page.",
    failed: (cause) => `That did not work: ${cause}`,
    portInUse: (port) => `Port ${port} is in use. Choose another with --port.`
  };
  var DASHBOARD_WORDS = {
    en,
    "zh-CN": {
      pause: "\u6682\u505C",
      resume: "\u6062\u590D",
      overnight: "\u901A\u5BB5\u6A21\u5F0F",
      retry: "\u7ACB\u5373\u91CD\u8BD5",
      waitForReset: "\u91CD\u7F6E\u540E\u7EE7\u7EED",
      cancel: "\u53D6\u6D88",
      dismiss: "\u4E0D\u518D\u63D0\u793A",
      undo: "\u64A4\u9500",
      keepTrying: "\u6301\u7EED\u91CD\u8BD5",
      bypass: "\u8DF3\u8FC7\u5B88\u536B",
      endBypass: "\u6062\u590D\u5B88\u536B",
      cancelled: "\u5DF2\u53D6\u6D88",
      dismissed: "\u5DF2\u4E0D\u518D\u63D0\u793A",
      askOvernightOff: (count) => `\u5173\u95ED\u901A\u5BB5\u6A21\u5F0F\u4F1A\u7ED3\u675F ${count} \u4E2A\u4EFB\u52A1\u7684\u7B49\u5F85\u3002\u786E\u5B9A\u5173\u95ED\u5417\uFF1F`,
      tasks: "\u4EFB\u52A1",
      earlier: (count) => `\u66F4\u65E9\u7684 ${count} \u6761\u672A\u663E\u793A\u3002`,
      zone: (name) => `\u65F6\u95F4\u5747\u4E3A${name}\u3002`,
      toKeepTrying: "\u201C\u6301\u7EED\u91CD\u8BD5\u201D\u4F1A\u4E3A\u6240\u6709\u4EFB\u52A1\u5F00\u542F\u901A\u5BB5\u6A21\u5F0F\uFF0C\u5E76\u7EE7\u7EED\u6B64\u4EFB\u52A1\u3002",
      toBypass: "\u201C\u8DF3\u8FC7\u5B88\u536B\u201D\u4F1A\u8BA9\u6240\u6709\u4EFB\u52A1\u7ACB\u5373\u7EE7\u7EED\uFF0C\u53EF\u80FD\u6D88\u8017\u4ED8\u8D39\u989D\u5EA6\u3002",
      toResume: "\u9875\u9762\u9876\u90E8\u7684\u201C\u6062\u590D\u201D\u4F1A\u8BA9\u6240\u6709\u4EFB\u52A1\u7EE7\u7EED\u3002",
      thenPress: (first, button) => `${first}\uFF0C\u7136\u540E\u6309\u201C${button}\u201D\u3002`,
      limitHolds: "\u7528\u91CF\u4E0A\u9650\u5C1A\u672A\u89E3\u9664\u3002",
      openFirst: (agent) => `\u5982\u679C\u4EFB\u52A1\u5DF2\u5173\u95ED\uFF0C\u8BF7\u5148\u5728 ${agent} \u4E2D\u6253\u5F00\u5B83\u3002`,
      toOpen: "\u6253\u5F00\u65B9\u5F0F\uFF1A",
      paused: "\u5DF2\u6682\u505C\uFF1A\u6309\u4E0B\u201C\u6062\u590D\u201D\u4E4B\u524D\u6211\u4EEC\u4E0D\u4F1A\u7EE7\u7EED\u4EFB\u4F55\u4EFB\u52A1\u3002",
      maySleep: "\u7CFB\u7EDF\u62D2\u7EDD\u4FDD\u6301\u5524\u9192\uFF0C\u7535\u8111\u4F11\u7720\u4F1A\u4E2D\u65AD\u4EFB\u52A1\u3002\u8FD0\u884C auto-continue status \u53EF\u67E5\u770B\u539F\u56E0\u3002",
      overnightOn: "\u670D\u52A1\u4E2D\u65AD\u65F6\u4F1A\u6301\u7EED\u91CD\u8BD5\u6570\u5C0F\u65F6\uFF0C\u5E76\u8BF7\u6C42\u7535\u8111\u4FDD\u6301\u5524\u9192\u3002",
      staleShort: "\u26A0 \u5DF2\u505C\u6B62\u66F4\u65B0",
      staleSince: (at) => `\u26A0 \u81EA ${at} \u8D77\u5DF2\u505C\u6B62\u66F4\u65B0`,
      offline: "\u9762\u677F\u6CA1\u6709\u54CD\u5E94\u3002\u8BF7\u68C0\u67E5\u96A7\u9053\uFF0C\u6216\u91CD\u65B0\u8FD0\u884C auto-continue dashboard \u5E76\u6253\u5F00\u65B0\u7684\u94FE\u63A5\u3002",
      unanswered: "\u6CA1\u6709\u6536\u5230\u7B54\u590D\u3002\u8BF7\u5148\u786E\u8BA4\u4EFB\u52A1\u7684\u72B6\u6001\uFF0C\u518D\u51B3\u5B9A\u662F\u5426\u91CD\u8BD5\u3002",
      tooLate: "\u9875\u9762\u5185\u5BB9\u5DF2\u8FC7\u65F6\uFF0C\u56E0\u6B64\u672A\u505A\u4EFB\u4F55\u64CD\u4F5C\u3002\u8BF7\u518D\u8BD5\u4E00\u6B21\u3002",
      oldLink: "\u6B64\u94FE\u63A5\u5DF2\u5931\u6548\u6216\u4E0D\u5B8C\u6574\u3002\u8BF7\u5728\u7535\u8111\u4E0A\u8FD0\u884C auto-continue dashboard\uFF0C\u5E76\u6253\u5F00\u5B83\u7ED9\u51FA\u7684\u65B0\u94FE\u63A5\u3002",
      notLoopback: "\u9762\u677F\u53EA\u63A5\u53D7\u672C\u673A\u5730\u5740\uFF08127.0.0.1\uFF09\u7684\u8BBF\u95EE\u3002\u5176\u4ED6\u8BBE\u5907\u8BF7\u901A\u8FC7\u96A7\u9053\u8FDE\u63A5\u3002",
      otherSite: "\u9762\u677F\u53EA\u63A5\u53D7\u6765\u81EA\u5176\u81EA\u8EAB\u9875\u9762\u7684\u8BF7\u6C42\u3002",
      notFound: "\u6CA1\u6709\u8FD9\u4E2A\u9875\u9762\u3002",
      // The system's own text is English.
      failed: () => "\u64CD\u4F5C\u672A\u6210\u529F\u3002\u539F\u56E0\u5DF2\u663E\u793A\u5728\u8FD0\u884C\u9762\u677F\u7684\u7EC8\u7AEF\u4E2D\u3002",
      portInUse: (port) => `\u7AEF\u53E3 ${port} \u5DF2\u88AB\u5360\u7528\u3002\u8BF7\u7528 --port \u53E6\u9009\u4E00\u4E2A\u3002`
    }
  };

  // src/dashboard/browser/dom.ts
  function find(selector, within = document) {
    const element = within.querySelector(selector);
    if (!element) throw new Error(`The page has no ${selector}`);
    return element;
  }
  var childrenOf = (list) => [...list.querySelectorAll(":scope > *")];
  var fromTemplate = (id) => find("*", document.importNode(find(`#${id}`).content, true));
  function setText(element, text) {
    if (element.textContent === text) return;
    const boxed = (word) => word.trim() ? Object.assign(document.createElement("span"), { textContent: word }) : word;
    if (text && element.tagName === "CODE") element.replaceChildren(...text.split(/( )/).map(boxed));
    else element.textContent = text;
  }
  function fill(root, texts) {
    for (const [name, text] of Object.entries(texts)) setText(find(`.${name}`, root), text);
  }
  function sync(list, template, items, update, keyOf = (_item, index) => String(index)) {
    const keys = items.map(keyOf);
    const existing = new Map(childrenOf(list).map((child) => [child.dataset.key, child]));
    for (const [key, child] of existing) if (!keys.includes(key ?? "")) child.remove();
    items.forEach((item, index) => {
      const element = existing.get(keys[index]) ?? fromTemplate(template);
      element.dataset.key = keys[index];
      if (list.children[index] !== element) list.insertBefore(element, list.children[index] ?? null);
      update(element, item);
    });
  }

  // src/dashboard/browser/steady.ts
  var SETTLE_MS = 600;
  var MOVED_PX = 4;
  var settlesAtMs = /* @__PURE__ */ new WeakMap();
  var actionButtons = (within = document) => [
    ...within.querySelectorAll(".actions button")
  ];
  var isReady = (button) => !button.closest(".stale, [aria-busy]") && performance.now() >= (settlesAtMs.get(button) ?? 0);
  function markButtons() {
    for (const button of actionButtons()) button.setAttribute("aria-disabled", String(!isReady(button)));
  }
  function ignorePressesBriefly(buttons) {
    for (const button of buttons) settlesAtMs.set(button, performance.now() + SETTLE_MS);
    markButtons();
    if (buttons.length > 0) setTimeout(markButtons, SETTLE_MS + 10);
  }
  function guardingChanges(change) {
    const look = (button) => ({ job: button.value, box: button.getBoundingClientRect() });
    const before = new Map(actionButtons().map((button) => [button, look(button)]));
    change();
    const changed = actionButtons().filter((button) => {
      const [was, is] = [before.get(button), look(button)];
      return was?.job !== is.job || Math.hypot(was.box.x - is.box.x, was.box.y - is.box.y) > MOVED_PX;
    });
    ignorePressesBriefly(changed);
  }
  async function whileBusy(button, work) {
    const row = button.closest(".actions") ?? button;
    row.setAttribute("aria-busy", "true");
    markButtons();
    await work();
    row.removeAttribute("aria-busy");
    ignorePressesBriefly(actionButtons(row));
  }
  var RESTING_MOUSE_MS = 30 * SECOND_MS;
  var AFTER_TOUCH_OR_KEY_MS = 8 * SECOND_MS;
  var heldUntilMs = 0;
  function trackActivity(list) {
    const hold = (event) => {
      const byMouse = event instanceof PointerEvent && event.pointerType === "mouse";
      heldUntilMs = Date.now() + (byMouse ? RESTING_MOUSE_MS : AFTER_TOUCH_OR_KEY_MS);
    };
    for (const type of ["pointermove", "pointerdown", "keydown"]) list.addEventListener(type, hold);
    list.addEventListener("pointerleave", ({ pointerType }) => {
      if (pointerType === "mouse") heldUntilMs = 0;
    });
    const release = ({ target }) => {
      if (target instanceof HTMLElement) target.closest(".card")?.style.removeProperty("min-height");
    };
    list.addEventListener("toggle", release, { capture: true });
  }
  function displayOrder(list, keys) {
    const held = Date.now() < heldUntilMs;
    const cards2 = childrenOf(list);
    const heights = cards2.map((card) => held ? `${card.getBoundingClientRect().height}px` : "");
    cards2.forEach((card, index) => {
      card.style.minHeight = heights[index] ?? "";
    });
    return held ? [.../* @__PURE__ */ new Set([...cards2.map(({ dataset }) => dataset.key ?? ""), ...keys])] : keys;
  }
  var pressedCard = null;
  var cards = () => childrenOf(find("#cards"));
  var needsUser = (card) => card.isConnected && card.matches("[data-group=needsYou]:not(.gone)");
  function isInView(element) {
    const { top, bottom } = element.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  }
  function focusInView(element) {
    element?.focus({ preventScroll: true });
    element?.scrollIntoView({ block: "nearest" });
  }
  function notePress(button) {
    pressedCard = button.closest(".card");
  }
  var focusFirstInNeed = () => focusInView(cards().find(needsUser));
  function keepingFocus(change) {
    const focused = document.activeElement;
    const card = focused?.closest(".card");
    const follows = !!card && !!focused?.matches(":focus-visible") && isInView(focused);
    const before = cards();
    change();
    if (!focused) return;
    const place = card ? before.indexOf(card) : -1;
    const hasLeft = card && card === pressedCard && !needsUser(card) && (!card.isConnected || cards().indexOf(card) > place);
    if (hasLeft) pressedCard = null;
    const next = hasLeft && follows ? [...before.slice(place), ...cards()].find(needsUser) : void 0;
    const fallback = card ?? document.querySelector("#pause:not([hidden]), #notices [data-key=resume]");
    const target = next ?? [focused, fallback].find((element) => element?.isConnected && !element.hidden) ?? find("#bar");
    const hasMoved = !card || cards().indexOf(card) !== place || !isInView(focused);
    if (follows && (hasMoved || target !== focused)) focusInView(target);
    else if (target !== document.activeElement) target?.focus({ preventScroll: true });
  }

  // src/dashboard/browser/render.ts
  var HIGH_PERCENT = 85;
  function showButtons(within, buttons, describedBy) {
    const update = (element, { label, path, main = false }) => {
      setText(element, label);
      element.setAttribute("value", path);
      element.classList.toggle("main", main);
      if (describedBy) element.setAttribute("aria-describedby", describedBy);
    };
    sync(find(".actions", within), "button", buttons, update, ({ slot }) => slot);
  }
  function showCard(element, card) {
    element.classList.toggle("gone", !card);
    if (!card) return;
    const { id, group, progress, buttons, history, reports, ...texts } = card;
    fill(element, texts);
    element.dataset.group = group;
    find(".title", element).id = `title-${id}`;
    element.setAttribute("aria-labelledby", `title-${id}`);
    find(".countdown", element).hidden = progress === null;
    const percent = (progress ?? 0) * 100;
    find(".fill", element).style.strokeDasharray = `${percent} 100`;
    find(".ring", element).setAttribute("aria-valuenow", String(Math.round(percent)));
    find(".ring", element).setAttribute("aria-label", texts.headline);
    showButtons(element, buttons, `title-${id}`);
    sync(find(".reports", element), "report", reports, fill);
    sync(find("ol", element), "line", history, fill);
  }
  function showSwitches({ language: language2, paused, overnight }) {
    const [pause, night] = [find("#pause"), find("#overnight")];
    setText(pause, DASHBOARD_WORDS[language2].pause);
    pause.hidden = paused;
    night.value = overnight ? "/overnight/off" : "/overnight/on";
    night.setAttribute("aria-checked", String(overnight));
  }
  function showQuota(section, quota) {
    fill(find("h2", section), { label: quota.label, note: quota.note });
    sync(find(".windows", section), "meter", quota.windows, (element, { label, text, usedPercent }) => {
      fill(element, { label, text });
      find("progress", element).value = usedPercent;
      element.classList.toggle("high", usedPercent >= HIGH_PERCENT);
    });
  }
  function showAll(model) {
    const { language: language2, labels, notices, tasks, short } = model;
    const cards2 = new Map(tasks.map((card) => [card.id, card]));
    const places = displayOrder(find("#cards"), [...cards2.keys()]);
    const urgent = tasks.find(({ group }) => group === "needsYou" || group === "waiting")?.group;
    document.documentElement.lang = language2;
    document.title = urgent || model.paused ? `${short} \xB7 auto-continue` : "auto-continue";
    document.body.classList.remove("stale");
    find("#stale").hidden = true;
    find("main").hidden = false;
    showSwitches(model);
    sync(find("#notices"), "notice", notices, (element, { text, buttons }) => {
      fill(element, { text });
      showButtons(element, buttons);
    });
    sync(
      find("#cards"),
      "card",
      places,
      (element, id) => showCard(element, cards2.get(id)),
      (id) => id
    );
    sync(find("#meters"), "quota", model.quotas, showQuota);
    setText(find("#bar"), short.replace("\u23F8 ", ""));
    find("#bar").dataset.group = urgent ?? "idle";
    for (const element of document.querySelectorAll("[data-label]"))
      setText(element, labels[element.dataset.label ?? ""] ?? "");
  }
  function render(model) {
    if (find("main").hidden) showAll(model);
    else guardingChanges(() => keepingFocus(() => showAll(model)));
  }
  function renderStale(title, since, cause) {
    guardingChanges(() => {
      document.title = `${title} \xB7 auto-continue`;
      document.body.classList.add("stale");
      find("#stale").hidden = false;
      fill(find("#stale"), { since, cause });
    });
  }
  var TOAST_MS = 5e3;
  var TOAST_MS_PER_CHARACTER = 40;
  var GAP_PX = 8;
  var toastTimer;
  function toast(text, pressed) {
    guardingChanges(() => {
      setText(find("#toast"), text);
      const { top, height } = find("footer").getBoundingClientRect();
      document.documentElement.style.scrollPaddingBottom = text && `${height + GAP_PX}px`;
      const bottom = pressed?.getBoundingClientRect().bottom ?? 0;
      if (bottom > top && bottom <= innerHeight) scrollBy(0, bottom - top + GAP_PX);
    });
    clearTimeout(toastTimer);
    if (text) toastTimer = window.setTimeout(() => toast(""), TOAST_MS + text.length * TOAST_MS_PER_CHARACTER);
  }

  // src/dashboard/timing.ts
  var POLL_MS = SECOND_MS;
  var POLL_TIMEOUT_MS = 5 * SECOND_MS;
  var ACTION_TIMEOUT_MS = 15 * SECOND_MS;

  // src/dashboard/client.ts
  var token = new URLSearchParams(location.search).get("token") ?? "";
  var language = () => document.documentElement.lang;
  var words = () => DASHBOARD_WORDS[language()];
  var shown;
  var polls = { asked: 0, answered: 0 };
  async function ask(method, path, timeoutMs, more = {}) {
    const query = new URLSearchParams({ token, tz: Intl.DateTimeFormat().resolvedOptions().timeZone, ...more });
    const timeout = new AbortController();
    const timer = setTimeout(() => timeout.abort(), timeoutMs);
    try {
      const response = await fetch(`${path}?${query}`, { method, signal: timeout.signal });
      return { ok: response.ok, body: await response.text() };
    } catch {
      return null;
    } finally {
      clearTimeout(timer);
    }
  }
  function showStale(cause) {
    const { staleShort, staleSince } = words();
    renderStale(staleShort, shown ? staleSince(clockText(shown.atMs, Date.now(), language())) : staleShort, cause);
  }
  async function refresh() {
    const asked = ++polls.asked;
    const opened = [...document.querySelectorAll("details[open]")].map(
      (details) => details.closest(".card")?.dataset.key
    );
    const answer = await ask("GET", "/state", POLL_TIMEOUT_MS, { open: opened.join() });
    if (asked < polls.answered) return;
    polls.answered = asked;
    if (!answer?.ok) return showStale(answer?.body ?? words().offline);
    shown = { model: JSON.parse(answer.body), atMs: Date.now() };
    render(shown.model);
  }
  async function act(button) {
    const ending = button.value === "/overnight/off" && shown?.model.overnightWaits;
    if (ending && !confirm(words().askOvernightOff(ending))) return;
    if (ending) await refresh();
    notePress(button);
    const answer = await ask("POST", button.value, ACTION_TIMEOUT_MS, { seen: shown?.model.readAtMs });
    toast(answer?.body ?? words().unanswered, button);
    await refresh();
  }
  async function poll() {
    await refresh().catch(() => showStale(words().offline));
    setTimeout(poll, POLL_MS);
  }
  trackActivity(find("#cards"));
  find("#bar").addEventListener("click", () => {
    toast(shown?.model.long ?? "");
    focusFirstInNeed();
  });
  find("main").addEventListener("click", ({ target, detail: clicksInARow }) => {
    if (target instanceof HTMLButtonElement && clicksInARow < 2 && isReady(target))
      void whileBusy(target, () => act(target));
  });
  find("#cards").addEventListener("toggle", () => void refresh(), true);
  find("main").addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && shown && Date.now() - shown.atMs > POLL_MS + POLL_TIMEOUT_MS) showStale("");
  });
  void poll();
})();
