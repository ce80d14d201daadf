import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function findChromium() {
  const places = (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "chromium"));
  const found = process.env.CHROMIUM ?? places.find(existsSync);
  if (!found) throw new Error("chromium is not on the PATH; set CHROMIUM to its full path");
  return found;
}

export const launchOptions = {
  executablePath: findChromium(),
  args: ["--disable-gpu", "--disable-quic"],
};
