// WebKitGTK's MiniBrowser on an X screen of its own, driven over WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Builder } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findProgram } from "../support.js";

const WINDOW = { x: 0, y: 0, width: 1280, height: 800 };

/** Reads a screen in the XWD format, in which Xvfb keeps it. Returns its [r, g, b] at a point. */
function readScreen(file) {
  const xwd = readFileSync(file);
  const [headerBytes, rowBytes, colors] = [0, 48, 76].map((at) => xwd.readUInt32BE(at));
  return (x, y) => {
    const at = headerBytes + 12 * colors + Math.floor(y) * rowBytes + 4 * Math.floor(x);
    return [xwd[at + 2], xwd[at + 1], xwd[at]];
  };
}

/** `defer` is given each step of cleaning up, to be run in reverse order. */
export async function startWebKit(defer) {
  const folder = mkdtempSync(join(tmpdir(), "gridbox-webkit-"));
  defer(() => rmSync(folder, { recursive: true, maxRetries: 5 }));

  const size = `${WINDOW.width}x${WINDOW.height}x24`;
  const xvfb = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", size, "-fbdir", folder]);
  const ended = once(xvfb, "exit");
  defer(() => xvfb.kill() && ended);
  const [display] = await Promise.race([once(xvfb.stdout, "data"), ended]);
  if (xvfb.exitCode !== null) throw new Error(`Xvfb did not start: ${xvfb.stderr.read()}`);

  const port = await findFreePort("127.0.0.1");
  const service = new DriverService(findProgram("WEBKIT_DRIVER", "WebKitWebDriver"), {
    loopback: true,
    port,
    args: [`--port=${port}`],
    env: {
      ...process.env,
      DISPLAY: `:${Number(display)}`,
      GDK_BACKEND: "x11",
      GDK_SCALE: "1",
      GTK_THEME: "Adwaita", // The light theme, whatever the desktop's.
      XDG_CACHE_HOME: folder,
      XDG_DATA_HOME: folder,
      // Without a GPU, WebKit needs both to draw anything.
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
      WEBKIT_DISABLE_DMABUF_RENDERER: "1",
    },
  });
  defer(() => service.kill());
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(await service.start())
    .withCapabilities({ browserName: "MiniBrowser" })
    .build();
  defer(() => driver.quit());
  await driver.manage().window().setRect(WINDOW);

  /** The pixels on the X screen, by the page's coordinates. WebDriver's own screenshot can hang. */
  async function look() {
    const toolbar = await driver.executeScript("return outerHeight - innerHeight");
    const pixel = readScreen(join(folder, "Xvfb_screen0"));
    return (x, y) => pixel(x, y + toolbar);
  }
  return { driver, look };
}
