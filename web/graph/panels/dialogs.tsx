import type { JSX } from "preact";
import { Button } from "../../shell/ui/button";
import { Dialog } from "../../shell/ui/dialog";
import { Help } from "../../shell/ui/help";
import { countOf } from "../../shell/words";
import type { Store } from "../store";

export function NewWorldDialog({
  store,
  onClose,
}: {
  store: Store;
  onClose: () => void;
}): JSX.Element {
  const begin = (): void => {
    store.send("newWorld", {});
    onClose();
  };
  const footer = (
    <>
      <Button onClick={onClose}>Keep this one</Button>
      <Button primary onClick={begin}>
        New world
      </Button>
    </>
  );
  return (
    <Dialog title="Start again?" onClose={onClose} footer={footer}>
      <p>
        A new world replaces this one and its {countOf(store.view.peek().structs, "struct")}. That
        cannot be undone.
      </p>
    </Dialog>
  );
}

const keys: [string, string][] = [
  ["Q W E", "Query, Struct, Delete"],
  ["Space", "Centre on 0,0"],
  ["Z Y", "Undo, redo"],
  ["P F", "Pause, speed"],
  ["Arrows", "Pan"],
  ["+ −", "Zoom"],
];

export function HelpDialog({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Help keys={keys} credit="After the browser game GraphGame." onClose={onClose}>
      <p>
        <strong>Struct</strong> places a farm on an empty tile. Drag from one struct to another to
        connect them. To preview a farm, hover, or touch and hold.
      </p>
      <p>
        Each second a struct pays <strong>1 along each outbound connection</strong>, or nothing if
        it cannot afford them all. A farm is built once it has been paid for. It then works the soil
        around it, and shares any tile that its neighbours work too.
      </p>
      <p>
        <strong>Query</strong> shows a struct and colours what it is connected to.{" "}
        <strong>Delete</strong> removes a struct or a connection; drag a box to clear many (on a
        touch screen, hold first).
      </p>
      <p>
        Pan with the right or middle button, or by dragging the ground. Zoom with the wheel or a
        pinch. The world runs for up to a day while you are away, unless it is paused.
      </p>
    </Help>
  );
}
