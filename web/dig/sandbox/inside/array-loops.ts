type Callback = (item: unknown, index: number, list: unknown) => unknown;

/**
 * Replaces the arrays' `forEach`, `some` and `every` with versions in JavaScript. The built-in ones
 * take so much of the browser's stack that a script could not fill a large layer by recursing
 * through them.
 */
export function installArrayLoops(): void {
  /** The loop stops at the first item for which the callback's truth equals `stopsAt`. */
  const install = (name: string, stopsAt?: boolean): void => {
    function loop(this: unknown[], callback: Callback, owner?: unknown): boolean | undefined {
      if (typeof callback !== "function") throw new TypeError(`${name} needs a function`);
      const list = Object(this);
      const visit = owner === undefined ? callback : callback.bind(owner);
      for (let i = 0, { length } = list; i < length; i++) {
        if (i in list && Boolean(visit(list[i], i, list)) === stopsAt) return stopsAt;
      }
      return stopsAt === undefined ? undefined : !stopsAt;
    }
    Object.defineProperty(Array.prototype, name, { value: loop });
  };
  install("forEach");
  install("some", true);
  install("every", false);
}
