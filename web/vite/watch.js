// Vite plugins for `./play --watch`. Vite itself reloads the TypeScript and the CSS.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** The folders that the WebAssembly modules and their types are built from. */
const CORE_FOLDERS = ["cmake", "core", "levels", "wasm"];

/**
 * Vite's watcher drops any change to a file that comes within 50 ms of the one before. A build waits
 * for longer than that, so that it includes those changes.
 */
const SETTLE_MS = 200;

/** Vite adds its styles inline and talks over a WebSocket, and the site's policy forbids both. */
export const withoutContentSecurityPolicy = {
  name: "without-content-security-policy",
  apply: "serve",
  transformIndexHtml: (html) =>
    html.replace(/<meta\s+http-equiv="Content-Security-Policy"[^>]*>/, ""),
};

/** Runs the build, and shows it in the terminal. Returns its output if it fails. */
async function buildCore(root) {
  const script = "source scripts/setup.sh; source scripts/build.sh; build_modules";
  const build = spawn("bash", ["-ec", script], { cwd: root, stdio: ["ignore", "inherit", "pipe"] });
  let output = "";
  build.stderr.on("data", (chunk) => {
    output += chunk;
    process.stderr.write(chunk);
  });
  const [status] = await once(build, "close");
  return status === 0 ? undefined : output;
}

/**
 * Builds the modules again when the C++ or a level changes. Then the page reloads, or shows the
 * compiler's errors.
 *
 * @param {string} root The top of the checkout.
 */
export function rebuildCore(root) {
  const folders = CORE_FOLDERS.map((name) => join(root, name, "/"));
  return {
    name: "rebuild-core",
    apply: "serve",
    configureServer(server) {
      // One build runs at a time. All the changes made during it share the next one.
      let builds = Promise.resolve();
      let isQueued = false;
      let errors;
      const showErrors = () =>
        server.ws.send({ type: "error", err: { message: errors, stack: "" } });
      const build = async () => {
        await sleep(SETTLE_MS);
        isQueued = false;
        errors = await buildCore(root);
        if (errors) showErrors();
        else server.ws.send({ type: "full-reload" });
      };
      // A page that was reloading when the build failed, or that reloads later, must show it too.
      server.ws.on("connection", () => errors && showErrors());
      server.watcher.add(folders).on("all", (_event, path) => {
        if (isQueued || !folders.some((folder) => path.startsWith(folder))) return;
        isQueued = true;
        builds = builds.then(build);
      });
    },
  };
}
