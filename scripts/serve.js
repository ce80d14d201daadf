// Serves the built site on loopback, compressed as a static host would serve it.
// As a program it is the last step of ./play; tests and benchmarks import it.
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

const SITE = fileURLToPath(new URL("../build/site", import.meta.url));
const DEFAULT_PORT = 8080;

/**
 * @param {{ port?: number, base?: string, folder?: string }} where Port 0 is any free one. `base` is a sub-path.
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export function serve({ port = 0, base = "/", folder = SITE } = {}) {
  const files = sirv(folder, { dev: true, etag: true, gzip: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(base)) return response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    files(request, response);
  });
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, "127.0.0.1", () => {
      const close = () => {
        server.close();
        server.closeAllConnections();
      };
      resolve({ url: `http://127.0.0.1:${server.address().port}${base}`, close });
    });
  });
}

/**
 * The browser keeps saves by address, port included. Moving to another port when ours is busy would
 * hide the player's progress and strand the day's play, so this stops instead.
 *
 * @param {number} port
 */
async function main(port) {
  const { url } = await serve({ port }).catch((error) => {
    if (error.code !== "EADDRINUSE") throw error;
    throw new Error(`port ${port} is in use.
If Gridbox is already running, open http://127.0.0.1:${port}/. If not, stop the program on that port.
You can also choose another, as in PORT=9000 ./play, but keep to it: each port has its own saves.`);
  });
  console.log(`Gridbox is at ${url} (Ctrl-C stops it)`);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  main(Number(process.env.PORT || DEFAULT_PORT)).catch((error) => {
    console.error(`Cannot serve the site: ${error.message}`);
    process.exitCode = 1;
  });
}
