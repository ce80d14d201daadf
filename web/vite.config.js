import { readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { defineConfig } from "vite";
import { OLDEST_BROWSERS } from "./vite/browsers.js";
import { iconsNotNeededBy } from "./vite/icons.js";
import { licencesOf } from "./vite/licences.js";
import { compileMessages } from "./vite/messages.js";
import { writeServiceWorker } from "./vite/offline.js";
import { importPictures } from "./vite/pictures.js";
import { linkPreview } from "./vite/preview.js";
import { scopeToGame } from "./vite/scope.js";
import { rebuildCore, withoutContentSecurityPolicy } from "./vite/watch.js";

const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** Puts a .gz beside each file that shrinks, for servers that do not compress as they go. */
const precompress = {
  name: "precompress",
  writeBundle({ dir }, bundle) {
    for (const name of Object.keys(bundle).filter((file) => /\.(js|css|wasm)$/.test(file))) {
      const path = join(dir, name);
      writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
    }
  },
};

const release = {
  name: "release",
  generateBundle() {
    this.emitFile({ type: "asset", fileName: "licences.txt", source: licencesOf(fromRoot("")) });
  },
  writeBundle: ({ dir }) => writeServiceWorker(dir),
};

/** The shell modules that are loaded on demand, and left out of the first download. */
const LOADED_ON_DEMAND = [
  /\/shell\/(backup\/|home\/|progress\/|confetti|files|game-icon|menu|set-aside|shared-file)/,
  /\/shell\/(today|challenge)\/(?!opener|link)/,
  /\/shell\/ui\/(draw-result|result-picture)/,
  /\/shell\/ui\/(fields\.tsx|grid-cursor|help-dialog|help\.css|modes|nickname-field|number-field|saved-item-row\.tsx|share|sound-button|strokes)/,
];

const isShell = (path) =>
  /\/web\/shell\/|\/node_modules\/(@formatjs|comlink|intl-messageformat|preact|lucide-preact)\//.test(
    path,
  ) && !LOADED_ON_DEMAND.some((part) => part.test(path));

const FIRST_MESSAGES = ["common", "shell", "spill"];

let isLaterIcon;

/**
 * Bundles the shared code as one file. As many small files, it would take two more round trips. The
 * icons that a first visit does not show are another file. The catalogue is two files: what a first
 * visit needs, and the rest. The workshop's code editor has a file of its own.
 */
function chunkOf(path, graph) {
  const [, language, part] = /\/locales\/([\w-]+)\/(\w+)\.json$/.exec(path) ?? [];
  if (part) return FIRST_MESSAGES.includes(part) ? `words-${language}` : `more-words-${language}`;
  isLaterIcon ??= iconsNotNeededBy(
    [fromRoot("web/spill/index.tsx"), ...[...graph.getModuleIds()].filter(isShell)],
    graph,
  );
  if (/\/node_modules\/@(codemirror|lezer)\//.test(path)) return "code-editor";
  if (isLaterIcon(path)) return "icons";
  return isShell(path) ? "shell" : undefined;
}

export default defineConfig({
  root: fromRoot("web"),
  cacheDir: fromRoot("build/vite"),
  // Relative addresses, so that the site works under any path.
  base: "./",
  resolve: {
    alias: {
      "@core": fromRoot("build/types"),
      "@wasm": fromRoot("build/wasm"),
      // The messages are parsed during the build.
      "@formatjs/icu-messageformat-parser": fromRoot(
        "node_modules/@formatjs/icu-messageformat-parser/no-parser.js",
      ),
    },
  },
  esbuild: { jsx: "automatic", jsxImportSource: "preact" },
  css: { postcss: { plugins: [scopeToGame] } },
  plugins: [
    compileMessages,
    importPictures,
    linkPreview(process.env.SITE_URL),
    precompress,
    release,
    withoutContentSecurityPolicy,
    rebuildCore(fromRoot("")),
  ],
  worker: { format: "es" },
  // For `./play --watch`. It has a port of its own, so that unfinished code never meets real saves.
  server: {
    host: "127.0.0.1",
    port: Number(process.env.PORT || 5173),
    strictPort: true,
    fs: {
      allow: [
        ...["web", "build/types", "build/wasm"].map(fromRoot),
        realpathSync(fromRoot("node_modules")),
      ],
    },
  },
  // Vite does not scan workers for dependencies, and would reload the page when it first met one.
  optimizeDeps: { entries: ["index.html", "**/*.worker.ts"] },
  build: {
    outDir: fromRoot("build/site"),
    emptyOutDir: true,
    target: Object.entries(OLDEST_BROWSERS).map(([browser, version]) => browser + version),
    // The Content-Security-Policy allows no `data:` addresses.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rollupOptions: { output: { manualChunks: chunkOf, experimentalMinChunkSize: 1500 } },
  },
});
