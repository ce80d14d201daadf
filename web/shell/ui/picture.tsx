import type { JSX } from "preact";

/** What `import house from "@pictures/house"` gives. */
export interface Art {
  shapes: string;
}

/** A colour picture of a thing. It is as tall as the text, unless a style sheet sizes it. */
export function Picture({ art }: { art: Art }): JSX.Element {
  return (
    <svg
      class="picture-art"
      viewBox="0 0 32 32"
      width="1em"
      height="1em"
      aria-hidden="true"
      dangerouslySetInnerHTML={{ __html: art.shapes }}
    />
  );
}
