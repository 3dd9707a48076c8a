// The dashboard's HTML: the page's skeleton, and the page that explains an error.
import { createHash } from "node:crypto";
import type { Language } from "../messages/language.ts";

const head = (language: Language): string => `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>auto-continue</title>
<link rel="icon" href="data:,">`;

/** The error page's style. It is inline, since a browser without the token cannot load the style sheet. */
const MESSAGE_STYLE =
  ":root{color-scheme:light dark}body{max-width:32em;margin:15vh auto;padding:0 20px;font:17px/1.5 system-ui,sans-serif}h1{font-size:20px}";
/** Lets the content security policy allow `MESSAGE_STYLE`. */
export const MESSAGE_STYLE_HASH = `sha256-${createHash("sha256").update(MESSAGE_STYLE).digest("base64")}`;

/** A page that only says why the dashboard is not shown. */
export const messageHtml = (message: string, language: Language): string => `${head(language)}
<style>${MESSAGE_STYLE}</style>
</head>
<body><h1>auto-continue</h1><p>${message.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</p></body>
</html>
`;

/** The page's skeleton. Only the token is put into it: the script adds everything else as text, never as HTML. */
export const pageHtml = (token: string, language: Language): string => `${head(language)}
<link rel="stylesheet" href="/dashboard.css?token=${token}">
<script defer src="/dashboard.js?token=${token}"></script>
</head>
<body>
<main hidden>
  <header>
    <h1>auto-continue</h1>
    <div class="actions">
      <button id="overnight" type="button" role="switch" data-label="overnight"></button>
      <button id="pause" type="button" value="/pause"></button>
    </div>
  </header>
  <div id="notices" role="status"></div>
  <section>
    <h2 class="unseen" data-label="tasks"></h2>
    <div id="cards"></div>
    <p class="quiet" data-label="noTasks"></p>
    <p id="more" class="quiet" data-label="more"></p>
  </section>
  <div id="meters"></div>
  <p id="zone" class="quiet" data-label="zone"></p>
</main>
<footer>
  <p id="toast" role="status"></p>
  <p id="stale" role="alert" hidden><strong class="since"></strong> <span class="cause"></span></p>
  <button id="bar" type="button"></button>
</footer>
<template id="notice"><div class="notice"><p class="text"></p><div class="actions"></div></div></template>
<template id="card">
  <article class="card" tabindex="-1">
    <div class="top">
      <span class="status"></span>
      <h3 class="title" dir="auto"></h3>
      <p class="about quiet"></p>
      <div class="countdown">
        <span class="timeLeft"></span>
        <svg class="ring" viewBox="0 0 40 40" role="progressbar" aria-valuemin="0" aria-valuemax="100">
          <circle cx="20" cy="20" r="16"/><circle class="fill" cx="20" cy="20" r="16" pathLength="100"/>
        </svg>
      </div>
    </div>
    <div class="words"><p class="headline"></p><p class="detail quiet"></p><p class="wayOn quiet"></p><code class="commandLine"></code></div>
    <div class="actions"></div>
    <details><summary data-label="report"></summary><div class="reports"></div><p class="note quiet"></p><ol></ol></details>
  </article>
</template>
<template id="report">
  <div class="report"><h4 class="heading" dir="auto"></h4><p class="standing"></p><p class="files"></p><blockquote class="reply" dir="auto"></blockquote><code class="open"></code></div>
</template>
<template id="button"><button type="button"></button></template>
<template id="line"><li><span class="time quiet"></span><span class="text"></span></li></template>
<template id="quota">
  <section><h2><span class="label"></span> <small class="note"></small></h2><div class="windows"></div></section>
</template>
<template id="meter">
  <label class="meter"><span class="label"></span><span class="text quiet"></span><progress max="100"></progress></label>
</template>
</body>
</html>
`;
