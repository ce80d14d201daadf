import type { Protocol } from "@core/custom";
import { deflateSync, inflateSync } from "fflate";
import { type Core, Refusal, tryRequest } from "../../shell/core";

// The core puts a script's file in a link's `script` key. To keep links short, the page replaces
// that with a `z` key, which holds the same file compressed with deflate.

export const PATH = "dig/custom";

/** This is above the core's own limit, so that the core words the refusal of a large script. */
const MOST_BYTES = 400_000;

type LinkBase64Codec = Pick<Core<Pick<Protocol, "readLinkBytes" | "writeLinkBytes">>, "call">;

export function compressLink(core: LinkBase64Codec, query: string | undefined): string | undefined {
  if (!query) return undefined;
  const file = new Uint8Array(core.call("readLinkBytes", { query, key: "script" }).data);
  const data = deflateSync(file, { level: 9 });
  return query.replace(/\bscript=[\w-]*/, core.call("writeLinkBytes", { key: "z", data }));
}

export function decompressLink(core: LinkBase64Codec, query: string): string {
  if (query.length > MOST_BYTES) return query;
  const compressed = tryRequest(() => core.call("readLinkBytes", { query, key: "z" }));
  if (compressed instanceof Refusal) return query;
  try {
    const data = inflateSync(new Uint8Array(compressed.data), { out: new Uint8Array(MOST_BYTES) });
    const script = core.call("writeLinkBytes", { key: "script", data });
    return query.replace(/(^|&)z=[^&]*/i, `$1${script}`);
  } catch {
    return "script="; // The core then tells the player that the link has been cut short.
  }
}
