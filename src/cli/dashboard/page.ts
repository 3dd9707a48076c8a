/** The page's skeleton. It holds nothing but the token; the script fills in all text as text. */
export const pageHtml = (token: string): string => `<!doctype html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>auto-continue</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/dashboard.css?token=${token}">
<script defer src="/dashboard.js?token=${token}"></script>
</head>
<body>
<main>
  <h1>auto-continue</h1>
  <p id="banner" role="status" hidden></p>
  <section>
    <h2 data-label="waiting"></h2>
    <div id="cards"></div>
    <p class="quiet" data-label="nothingWaiting"></p>
  </section>
  <section>
    <h2><span data-label="quota"></span> <small id="quota-note"></small></h2>
    <div id="meters"></div>
    <p class="quiet" data-label="noQuota"></p>
  </section>
  <section>
    <h2 data-label="events"></h2>
    <ol id="events"></ol>
    <p class="quiet" data-label="noEvents"></p>
  </section>
</main>
<footer>
  <p id="toast" role="status"></p>
  <button id="bar" type="button"></button>
</footer>
<template id="card">
  <article class="card">
    <svg class="ring" viewBox="0 0 40 40" role="progressbar" aria-valuemin="0" aria-valuemax="100">
      <circle cx="20" cy="20" r="17"/><circle class="fill" cx="20" cy="20" r="17" pathLength="100"/>
    </svg>
    <div class="words">
      <p class="folder quiet"></p><h3 class="headline"></h3><p class="detail quiet"></p><p class="note quiet"></p>
    </div>
    <p class="timeLeft"></p>
    <div class="actions">
      <button type="button" value="retry" data-label="retry"></button>
      <button type="button" value="cancel" data-label="cancel"></button>
    </div>
  </article>
</template>
<template id="meter">
  <label class="meter"><span class="label"></span><span class="text quiet"></span><progress max="100"></progress></label>
</template>
<template id="event"><li><span class="time quiet"></span><span class="folder quiet"></span><span class="text"></span></li></template>
</body>
</html>
`;
