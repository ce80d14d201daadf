import { signal } from "@preact/signals";
import type { ComponentType, FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { loadMessages, messageOf, t } from "./messages";
import { notify } from "./notices";
import { useClose } from "./ui/dialog";

/** Wraps a component whose code is fetched only when it is first rendered, with any messages. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<ComponentType<Props> | undefined>(undefined);
  return function Lazy(props) {
    const close = useClose();
    useLayoutEffect(() => {
      Promise.all([load(), loadMessages()]).then(
        ([component]) => {
          loaded.value = component;
        },
        (error) => {
          notify(t("shell.load.failed", { cause: messageOf(error) }));
          close();
        },
      );
    }, []);
    const Loaded = loaded.value;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
