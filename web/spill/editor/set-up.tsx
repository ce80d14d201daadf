import type { Outline } from "@core/boards";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../shell/ui/button";
import { Dialog, useClose } from "../../shell/ui/dialog";
import { Stepper, Switch } from "../../shell/ui/fields";
import { Sides, StartCell } from "../options/size";
import type { EditorStore } from "./store";

/** As in the original Flood-It, at 14×14. */
const USUAL_LIMIT = 25;

export function SetUpDialog({ store }: { store: EditorStore }): JSX.Element {
  const close = useClose();
  const { width, height, start, limit, sideRange, limitRange } = store.now.peek();
  const [outline, setOutline] = useState<Outline>({ width, height, start, limit });
  const change = (fields: Partial<Outline>): void => setOutline({ ...outline, ...fields });
  const apply = (): void => {
    store.send("setUp", outline);
    close();
  };
  const footer = <Button onClick={close}>Cancel</Button>;
  return (
    <Dialog title="Size" submit="Apply" onSubmit={apply} footer={footer}>
      <Sides size={outline} range={sideRange} onChange={change} />
      <StartCell start={outline.start} onChange={change} />
      <Switch
        label="Move limit"
        about="One that is too low to win is raised."
        on={outline.limit !== null}
        onChange={(on) => change({ limit: on ? USUAL_LIMIT : null })}
      />
      {outline.limit !== null && (
        <Stepper
          label="Moves"
          value={outline.limit}
          range={limitRange}
          onChange={(n) => change({ limit: n })}
        />
      )}
    </Dialog>
  );
}
