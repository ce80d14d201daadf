import { signal } from "@preact/signals";
import type { ComponentType, FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { messageOf } from "./messages";
import { notify } from "./notices";
import { useClose } from "./ui/dialog";

/** Wraps a component whose code is fetched only when it is first rendered. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<ComponentType<Props> | undefined>(undefined);
  return function Lazy(props) {
    const close = useClose();
    useLayoutEffect(() => {
      load().then(
        (component) => {
          loaded.value = component;
        },
        (error) => {
          notify(`That could not start. Check your connection. (${messageOf(error)})`);
          close();
        },
      );
    }, []);
    const Loaded = loaded.value;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
