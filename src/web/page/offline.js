// The service worker. A site's files are kept under a name that changes with any of them.
const {digest, files} = SITE;
const prefix = `fourcheck ${registration.scope} `;

addEventListener("install", event => event.waitUntil((async () => {
  const cache = await caches.open(prefix + digest);
  await cache.addAll(files.map(file => new Request(file, {cache: "no-cache"})));
  await skipWaiting();
})()));

addEventListener("activate", event => event.waitUntil((async () => {
  const outdated = (await caches.keys()).filter(name => name.startsWith(prefix) && name !== prefix + digest);
  await Promise.all(outdated.map(name => caches.delete(name)));
  await clients.claim();
})()));

addEventListener("fetch", event => event.respondWith((async () => {
  // Some hosts send index.html on to its folder, and a page may not come from a kept redirection.
  const url = event.request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  const kept = await caches.match(url, {cacheName: prefix + digest, ignoreSearch: true, ignoreVary: true});
  return kept ?? fetch(event.request);
})()));
