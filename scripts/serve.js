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

/** @param {string | undefined} wanted The value of PORT. */
async function main(wanted) {
  if (wanted && !(/^\d+$/.test(wanted) && Number(wanted) < 65536)) {
    throw new Error(`PORT must be a number from 0 to 65535, not "${wanted}"`);
  }
  const { url } = await serve({ port: Number(wanted || DEFAULT_PORT) }).catch((error) => {
    if (error.code !== "EADDRINUSE") throw error;
    if (wanted) throw new Error(`port ${wanted} is in use; choose another with PORT`);
    console.error(
      `Port ${DEFAULT_PORT} is in use. Saves belong to an address, so this one has its own.`,
    );
    return serve();
  });
  console.log(`Gridbox is at ${url} (Ctrl-C stops it)`);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  main(process.env.PORT).catch((error) => {
    console.error(`Cannot serve the site: ${error.message}`);
    process.exitCode = 1;
  });
}
