import { findProgram } from "../support.js";

const args = ["--disable-gpu", "--disable-quic"];

/** The whole browser, as a player has it. */
export const launchOptions = { executablePath: findProgram("CHROMIUM", "chromium"), args };

/** The same engine without a window's own interface, whose set-up outlasts most tests. */
export const shellOptions = {
  executablePath: findProgram("CHROMIUM", "chromium-headless-shell", "chromium"),
  args,
};
