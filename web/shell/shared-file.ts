// A file that another app shares to the installed one. The service worker leaves it in a cache,
// from which the page takes it.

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
