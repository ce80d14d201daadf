/** A picture from Fluent Emoji, for the `Picture` component. `vite/pictures.js` supplies these. */
declare module "@pictures/*" {
  const art: { shapes: string };
  export default art;
}
