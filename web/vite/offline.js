import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { PREVIEW_IMAGE } from "./preview.js";

const NOT_CACHED = ["service-worker.js", PREVIEW_IMAGE];

/** Builds the service worker for the site in a folder, with the list of that site's files. */
export async function writeServiceWorker(folder) {
  const files = readdirSync(folder, { recursive: true })
    .filter((name) => /\.(?!gz$)\w+$/.test(name) && !NOT_CACHED.includes(name))
    .sort()
    .map((url) => {
      const hash = createHash("sha256")
        .update(readFileSync(join(folder, url)))
        .digest();
      return {
        url,
        revision: hash.toString("hex"),
        integrity: `sha256-${hash.toString("base64")}`,
      };
    });
  await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    define: { RELEASE_FILES: JSON.stringify(files), "process.env.NODE_ENV": '"production"' },
    build: {
      outDir: folder,
      emptyOutDir: false,
      lib: {
        entry: fileURLToPath(new URL("../service-worker.ts", import.meta.url)),
        name: "worker",
        formats: ["iife"],
        fileName: () => "service-worker.js",
      },
    },
  });
}
