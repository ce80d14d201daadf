/** The screens that use a folder's styles, where those are not only its own. */
const USERS = { dig: ["dig", "workshop"] };

/**
 * A PostCSS plugin. A game's style sheets stay loaded while another game is on screen, so each of
 * their rules is made to hold only under `<html data-game="…">`. That adds no specificity.
 */
export const scopeToGame = {
  postcssPlugin: "scope-to-game",
  Once(root) {
    const folder = /.*\/web\/([^/]+)\//.exec(root.source.input.file)?.[1];
    if (!folder || folder === "shell") return;
    const scope = (USERS[folder] ?? [folder]).map((game) => `[data-game=${game}]`).join();
    root.walkRules((rule) => {
      if (rule.parent.name === "keyframes") return;
      rule.selectors = rule.selectors.map((selector) =>
        selector === ":root" ? `:root:where(${scope})` : `:where(${scope}) ${selector}`,
      );
    });
  },
};
