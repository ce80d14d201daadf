/** The picture in `web/public` that messengers show beside a link. The site itself never loads it. */
export const PREVIEW_IMAGE = "preview.png";

/**
 * Adds the picture for link previews to the page. Most messengers need its absolute address, which
 * comes from `siteUrl`. Without that, the address is relative.
 */
export function linkPreview(siteUrl) {
  const content = siteUrl
    ? new URL(PREVIEW_IMAGE, siteUrl.replace(/\/?$/, "/")).href
    : PREVIEW_IMAGE;
  return {
    name: "link-preview",
    transformIndexHtml: {
      order: "post",
      handler: () => [{ tag: "meta", attrs: { property: "og:image", content }, injectTo: "head" }],
    },
  };
}
