/**
 * The oldest browsers that Gridbox supports: the first with WebAssembly SIMD, container queries,
 * `color-mix` and module workers. The build targets them, and `./test site` checks the built site,
 * the README and `public/browser-check.js` against them.
 */
export const OLDEST_BROWSERS = { chrome: 111, firefox: 114, safari: 16.4 };
