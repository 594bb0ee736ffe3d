// The site's large files: fetched on first use, kept for offline use, and unpacked.

import { cacheName, DOWNLOADS_CACHE } from "./caches.js";
import { Trouble } from "./trouble.js";

/** @typedef {(done: number, total: number) => void} OnProgress */

/** A download that has brought nothing for this long has stalled. */
const MOST_SILENCE_MS = 20_000;

/** @type {Map<string, { loaded: number, blob: Promise<Blob> }>} */
const begun = new Map();
/** @type {Set<() => void>} */
const watchers = new Set();

/** @param {string} prefix The names of the downloads that start so. */
export const namesUnder = (prefix) => Object.keys(DOWNLOADS).filter((name) => name.startsWith(prefix));

/** @param {string[]} names @param {OnProgress} [onProgress] @returns {Promise<Record<string, Blob>>} */
export async function download(names, onProgress = () => {}) {
  const sum = (/** @type {(name: string) => number | undefined} */ size) =>
    names.reduce((total, name) => total + (size(name) ?? 0), 0);
  const watcher = () =>
    onProgress(
      sum((name) => begun.get(name)?.loaded),
      sum((name) => DOWNLOADS[name]?.bytes),
    );
  watchers.add(watcher);
  try {
    return Object.fromEntries(await Promise.all(names.map(async (name) => [name, await file(name)])));
  } finally {
    watchers.delete(watcher);
  }
}

/** @param {string} name @returns {Promise<Blob>} */
export function file(name) {
  const entry = begun.get(name) ?? { loaded: 0, blob: unpack(name) };
  begun.set(name, entry);
  return entry.blob;
}

/** @param {string} name @returns {Promise<Blob>} */
async function unpack(name) {
  const address = new URL(DOWNLOADS[name]?.file ?? name, document.baseURI);
  // A private window or a plain-HTTP host has no cache, and a full disk refuses. The site works without.
  const cache = await globalThis.caches?.open(cacheName(document.baseURI, DOWNLOADS_CACHE)).catch(() => null);
  try {
    const kept = await cache?.match(address);
    const packed = await (kept?.blob() ?? fetchCounting(name, address));
    count(name, packed.size);
    const blob = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
    if (!kept) await cache?.put(address, new Response(packed)).catch(() => {});
    return blob;
  } catch (error) {
    begun.delete(name);
    await cache?.delete(address);
    throw error instanceof Trouble ? error : new Trouble((words) => words.notDownloaded, true);
  }
}

/** @param {string} name @param {URL} address @returns {Promise<Blob>} */
async function fetchCounting(name, address) {
  const stalled = new AbortController();
  const giveUp = () => stalled.abort(new Trouble((words) => words.stalled(MOST_SILENCE_MS / 1000), true));
  let [loaded, timer] = [0, setTimeout(giveUp, MOST_SILENCE_MS)];
  const counter = new TransformStream({
    transform(chunk, controller) {
      clearTimeout(timer);
      timer = setTimeout(giveUp, MOST_SILENCE_MS);
      loaded += chunk.length;
      count(name, loaded);
      controller.enqueue(chunk);
    },
  });
  try {
    count(name, 0);
    const response = await fetch(address, { signal: stalled.signal });
    if (!response.ok || !response.body) throw new Error(response.statusText);
    return await new Response(response.body.pipeThrough(counter)).blob();
  } catch (error) {
    throw stalled.signal.reason ?? error;
  } finally {
    clearTimeout(timer);
  }
}

/** @param {string} name @param {number} loaded */
function count(name, loaded) {
  const entry = begun.get(name);
  if (entry) entry.loaded = loaded;
  for (const watcher of watchers) watcher();
}
