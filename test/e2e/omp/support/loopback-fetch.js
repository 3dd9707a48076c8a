// Preloaded into every Bun process. omp sends usage reads to chatgpt.com whatever its base URL, so they are turned to
// the scripted provider here. All else that is not loopback, such as the model catalogues, is refused.
const realFetch = globalThis.fetch;

globalThis.fetch = Object.assign((input, init) => {
  const url = new URL(input instanceof Request ? input.url : input);
  if (url.hostname === "127.0.0.1") return realFetch(input, init);
  if (!url.pathname.startsWith("/backend-api/wham/")) return Promise.reject(new Error(`Not loopback: ${url.host}`));
  const local = process.env.SCRIPTED_PROVIDER_URL + url.pathname;
  return realFetch(input instanceof Request ? new Request(local, input) : local, init);
}, realFetch);
