// Passes a file that another app shared to Gridbox from the service worker to the page, through a
// cache.

const CACHE = "gridbox-shared";
const KEY = "shared-file";

export async function keepSharedFile(file: Blob): Promise<void> {
  await (await caches.open(CACHE)).put(KEY, new Response(file));
}

export async function takeSharedFile(): Promise<Blob | undefined> {
  const file = await (await globalThis.caches?.match(KEY, { cacheName: CACHE }))?.blob();
  if (file) await caches.delete(CACHE);
  return file;
}
