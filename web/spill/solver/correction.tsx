import { Check, Droplet, Merge, Plus } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { arrowKeys, useHotkeys } from "../../shell/hotkeys";
import { IconButton } from "../../shell/ui/button";
import { Undo } from "../../shell/ui/undo-redo";
import { BoardDescription } from "../board/description";
import { StaticBoard } from "../board/static-board";
import { ColorButtons } from "../panels/palette";
import { clamp } from "./framing";
import { NewColorButtons } from "./new-colors";
import { type BoardProps, boardLabel, headline, placeOf } from "./panel";
import { FramedPicture } from "./picture-view";

interface Props extends BoardProps {
  cell: number;
  /** Selects another square, or ends the corrections. */
  onChoose: (cell: number | undefined) => void;
}

/** What the colour buttons do: recolour the square, give it a new colour, or merge its colour. */
type Tool = "square" | "add" | "merge";

/** Lets the player correct a board's squares, its colours and its start. */
export function CorrectionPanel({ store, job, tiles, cell, onChoose }: Props): JSX.Element {
  const { width, height, paints, outline } = job;
  const [tool, setTool] = useState<Tool>("square");
  const toggle = (other: Tool) => (): void => setTool(tool === other ? "square" : other);
  useHotkeys(
    arrowKeys((dx, dy) => {
      const row = clamp(Math.floor(cell / width) + dy, 0, height - 1);
      onChoose(row * width + clamp((cell % width) + dx, 0, width - 1));
    }),
  );

  const current = tiles.color(cell);
  const pick = (color: number): void => {
    if (tool === "merge") store.act("mergeColors", { from: current, into: color });
    else store.act("correctCell", { cell, color });
    setTool("square");
  };
  const advice = {
    square: "Pick this square’s colour",
    add: "Pick a new colour",
    merge: `Merge ${paints[current]?.name} with…`,
  }[tool];
  const cells = Array.from({ length: tiles.size }, (_, each) => each);
  const ringed = new Set(
    tool === "merge" ? cells.filter((each) => tiles.color(each) === current) : [],
  );
  const picture = outline && store.picture.value;
  const { areas, closeUp } = store.core.call("getHighlight", { cell });

  return (
    <main class="spill-table solver correcting" style={{ "--aspect": width / height }}>
      <div class="correction-head">
        {picture && (
          <FramedPicture
            label="This square in your picture"
            shown={closeUp}
            {...{ picture, areas }}
          />
        )}
        <div class="coach" role="status">
          <strong>{advice}</strong> <span>{headline(job)}</span>{" "}
          <span class="visually-hidden">{placeOf(cell, job)}</span>
        </div>
      </div>
      <StaticBoard
        label={boardLabel(job)}
        display={{ tiles, paints, symbols: false, ringed }}
        cursor={cell}
        onTouch={(touched) => onChoose(touched)}
      />
      <BoardDescription tiles={tiles} paints={paints} />
      <div class="deck">
        {tool === "add" ? (
          <NewColorButtons store={store} cell={cell} onAdded={() => setTool("square")} />
        ) : (
          <ColorButtons
            key={`${tool} ${paints.length}`}
            symbols={false}
            onPick={pick}
            {...{ paints, current }}
          />
        )}
      </div>
      <div class="tools">
        <Undo store={store} />
        <IconButton
          icon={Droplet}
          label="Start"
          tip="Start the flood at this square"
          hotkey="S"
          onClick={() => store.act("setStart", { cell })}
        />
        <IconButton
          icon={Plus}
          label="Colour"
          tip="Add a colour"
          hotkey="A"
          pressed={tool === "add"}
          onClick={toggle("add")}
        />
        <IconButton
          icon={Merge}
          label="Merge"
          tip="Make two colours one"
          hotkey="E"
          pressed={tool === "merge"}
          onClick={toggle("merge")}
        />
        <IconButton icon={Check} label="Done" hotkey="Escape" onClick={() => onChoose(undefined)} />
      </div>
    </main>
  );
}
