// The service worker. It keeps the page's own few files; js/downloads.js keeps the large ones.

import { cacheName, DOWNLOADS_CACHE } from "../js/caches.js";

/** @type {any} The types of a page and of a service worker cannot be loaded together. */
const worker = self;
const shell = cacheName(location.href, `shell-${SHELL.version}`);
const downloads = cacheName(location.href, DOWNLOADS_CACHE);

const MOST_WAIT_MS = 5000;

async function install() {
  const cache = await caches.open(shell);
  await cache.addAll(SHELL.files.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function removeOldFiles() {
  for (const name of await caches.keys()) {
    const isOld = name.startsWith(cacheName(location.href, "")) && name !== shell && name !== downloads;
    if (isOld) await caches.delete(name);
  }
  const current = Object.values(DOWNLOADS).map(({ file }) => new URL(file, location.href).href);
  const cache = await caches.open(downloads);
  for (const request of await cache.keys()) if (!current.includes(request.url)) await cache.delete(request);
}

/** The host comes first, so that a new release is seen at once, unless it stalls. @param {Request} request */
async function fetchOrRecall(request) {
  const kept = await caches.match(request, { cacheName: shell, ignoreSearch: true });
  if (!kept) return fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, MOST_WAIT_MS, kept));
  return Promise.race([fetch(request).catch(() => kept), late]);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(removeOldFiles());
worker.onfetch = (/** @type {any} */ event) => {
  const { pathname } = new URL(event.request.url);
  const isOurs = SHELL.files.some((file) => new URL(file, location.href).pathname === pathname);
  if (isOurs) event.respondWith(fetchOrRecall(event.request));
};
