import { findProgram } from "../support.js";

export const launchOptions = {
  executablePath: findProgram("CHROMIUM", "chromium"),
  args: ["--disable-gpu", "--disable-quic"],
};
