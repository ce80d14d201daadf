import { createRequire } from "node:module";

const PREFIX = "@pictures/";
const { icons } = createRequire(import.meta.url)("@iconify-json/fluent-emoji-flat/icons.json");

/** Makes `import house from "@pictures/house"` give the SVG shapes of that Fluent Emoji. */
export const importPictures = {
  name: "import-pictures",
  resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
  load(id) {
    if (!id.startsWith(`\0${PREFIX}`)) return undefined;
    const name = id.slice(PREFIX.length + 1);
    if (!icons[name]) this.error(`Fluent Emoji has no picture called ${name}`);
    return `export default ${JSON.stringify({ shapes: icons[name].body })};`;
  },
};
