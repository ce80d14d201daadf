import { Check, Droplet, Merge, Plus } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { arrowKeys, useHotkeys } from "../../shell/hotkeys";
import { t } from "../../shell/messages";
import { IconButton } from "../../shell/ui/button";
import { Undo } from "../../shell/ui/undo-redo";
import { BoardDescription } from "../board/description";
import { StaticBoard } from "../board/static-board";
import { placeOf } from "../editor/place";
import { Prompt } from "../editor/prompt";
import { ColorButtons } from "../panels/palette";
import { clamp } from "./framing";
import { NewColorButtons } from "./new-colors";
import { type BoardProps, boardLabel, sizeAndColors } from "./panel";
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
  const cells = Array.from({ length: tiles.size }, (_, each) => each);
  const ringed = new Set(
    tool === "merge" ? cells.filter((each) => tiles.color(each) === current) : [],
  );
  const picture = outline && store.picture.value;
  const { areas, closeUp } = store.core.call("getHighlight", { cell });

  return (
    <main class="board-page" style={{ "--aspect": width / height }}>
      <div class="correction-head">
        {picture && (
          <FramedPicture label={t("solver.edit.closeUp")} shown={closeUp} {...{ picture, areas }} />
        )}
        <Prompt headline={t(`solver.edit.prompt.${tool}`)} advice={sizeAndColors(job)}>
          {t("solver.place", placeOf(cell, width))}
        </Prompt>
      </div>
      <StaticBoard
        label={boardLabel(job)}
        display={{ tiles, paints, symbols: false, ringed }}
        cursor={cell}
        onTouch={(touched) => onChoose(touched)}
      />
      <BoardDescription tiles={tiles} paints={paints} />
      <div class="board-controls">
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
      <div class="toolbar">
        <Undo store={store} />
        <IconButton
          icon={Droplet}
          label={t("solver.edit.start")}
          tip={t("solver.edit.start.tip")}
          hotkey="S"
          onClick={() => store.act("setStart", { cell })}
        />
        <IconButton
          icon={Plus}
          label={t("solver.edit.add")}
          tip={t("solver.edit.add.tip")}
          hotkey="A"
          pressed={tool === "add"}
          onClick={toggle("add")}
        />
        <IconButton
          icon={Merge}
          label={t("solver.edit.merge")}
          tip={t("solver.edit.merge.tip")}
          hotkey="E"
          pressed={tool === "merge"}
          onClick={toggle("merge")}
        />
        <IconButton
          icon={Check}
          label={t("solver.done")}
          hotkey="Escape"
          onClick={() => onChoose(undefined)}
        />
      </div>
    </main>
  );
}
