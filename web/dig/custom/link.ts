import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

// The core reads and writes `script=`, with a file in base64url. A link has `z=`, with it deflated.

export const PATH = "dig/custom";

/** More than the core takes, so that it is the core that refuses a large script. */
const MOST_BYTES = 400_000;

const toBase64 = (bytes: Uint8Array): string =>
  btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");

const fromBase64 = (text: string): Uint8Array =>
  strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true);

export function pack(query: string | undefined): string | undefined {
  return (
    query && `z=${toBase64(deflateSync(fromBase64(query.slice("script=".length)), { level: 9 }))}`
  );
}

export function unpack(query: string): string {
  const packed = /(?:^|&)z=([\w-]*)/i.exec(query)?.[1];
  if (packed === undefined || query.length > MOST_BYTES) return query;
  try {
    return `script=${toBase64(inflateSync(fromBase64(packed), { out: new Uint8Array(MOST_BYTES) }))}`;
  } catch {
    return "script="; // The core says that this has been cut short.
  }
}
