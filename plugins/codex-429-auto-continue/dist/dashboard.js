"use strict";
(() => {
  // src/cli/dashboard/client.ts
  var POLL_MS = 1e3;
  var TOAST_MS = 5e3;
  var query = `?token=${encodeURIComponent(new URLSearchParams(location.search).get("token") ?? "")}`;
  var model;
  var toastTimer;
  function find(selector, within = document) {
    const element = within.querySelector(selector);
    if (!element) throw new Error(`The page has no ${selector}`);
    return element;
  }
  var fromTemplate = (id) => find("*", document.importNode(find(`#${id}`).content, true));
  function setText(element, text) {
    if (element.textContent !== text) element.textContent = text;
  }
  function fill(root, texts) {
    for (const [name, text] of Object.entries(texts)) setText(find(`.${name}`, root), text);
  }
  function toast(text) {
    setText(find("#toast"), text);
    clearTimeout(toastTimer);
    toastTimer = window.setTimeout(() => setText(find("#toast"), ""), TOAST_MS);
  }
  function showBanner(text) {
    setText(find("#banner"), text);
    find("#banner").hidden = text === "";
  }
  function sync(list, template, items, keyOf, update) {
    const keys = items.map(keyOf);
    const existing = new Map(
      [...list.querySelectorAll(":scope > *")].map((child) => [child.dataset.key, child])
    );
    for (const [key, child] of existing) if (!keys.includes(key ?? "")) child.remove();
    items.forEach((item, index) => {
      const element = existing.get(keys[index]) ?? fromTemplate(template);
      element.dataset.key = keys[index];
      if (list.children[index] !== element) list.insertBefore(element, list.children[index] ?? null);
      update(element, item);
    });
  }
  function updateCard(element, { id, progress, ...texts }) {
    fill(element, texts);
    const percent = progress * 100;
    find(".fill", element).style.strokeDasharray = `${percent} 100`;
    find(".ring", element).setAttribute("aria-valuenow", String(Math.round(percent)));
    find(".ring", element).setAttribute("aria-label", texts.headline);
    find(".folder", element).id = `folder-${id}`;
    for (const button of element.querySelectorAll("button")) button.setAttribute("aria-describedby", `folder-${id}`);
  }
  function render({ language, labels, banner, cards, short, quota, events }) {
    const byIndex = (_item, index) => String(index);
    document.documentElement.lang = language;
    document.title = cards.length > 0 ? `${short} \xB7 auto-continue` : "auto-continue";
    showBanner(banner);
    sync(find("#cards"), "card", cards, ({ id }) => id, updateCard);
    sync(find("#meters"), "meter", quota?.windows ?? [], byIndex, (element, { label, text, usedPercent }) => {
      fill(element, { label, text });
      find("progress", element).value = usedPercent;
      element.classList.toggle("high", usedPercent >= 85);
    });
    sync(find("#events"), "event", events, byIndex, fill);
    setText(find("#quota-note"), quota?.note ?? "");
    setText(find("#bar"), short);
    find("#bar").classList.toggle("waiting", cards.length > 0);
    for (const element of document.querySelectorAll("[data-label]"))
      setText(element, labels[element.dataset.label ?? ""] ?? "");
  }
  async function refresh() {
    try {
      const response = await fetch(`/state${query}`);
      if (!response.ok) throw new Error(await response.text());
      model = await response.json();
      render(model);
    } catch (error) {
      showBanner(model?.labels.offline ?? String(error));
    }
  }
  async function act(taskId, action) {
    const answer = fetch(`/tasks/${encodeURIComponent(taskId)}/${action}${query}`, { method: "POST" });
    toast(await answer.then((response) => response.text()).catch(() => model?.labels.offline ?? ""));
    await refresh();
    if (document.activeElement === document.body) find("#bar").focus();
  }
  async function poll() {
    await refresh();
    setTimeout(poll, POLL_MS);
  }
  find("#bar").addEventListener("click", () => toast(model?.long ?? ""));
  find("#cards").addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement)
      void act(target.closest(".card")?.dataset.key ?? "", target.value);
  });
  void poll();
})();
