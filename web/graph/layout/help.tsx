import { Fragment, type JSX } from "preact";
import { HelpButton } from "../../shell/ui/help";
import { HelpDialog } from "../../shell/ui/help-dialog";
import { pieceInfo } from "../pieces";

const keys: [string, string][] = [
  ["Q W E", "Query, Struct, Delete"],
  ["A D", "Chain, Select"],
  ["Ctrl C X V", "Copy, cut, paste"],
  ["R", "Rotate a copy"],
  ["1 to 7", "Choose a piece"],
  ["J K", "Frontier: the left or the right grant"],
  ["H V", "Hint, review"],
  ["O N", "Flow, next level"],
  ["Space", "Centre"],
  ["Z Y", "Undo, redo"],
  ["P F", "Pause, speed"],
  ["Arrows", "Move the cursor; with Shift, by five"],
  ["Enter", "Act there. A drag is Enter at each end"],
  ["+ −", "Zoom"],
];

const classicHelp = (
  <>
    <p>
      <strong>Struct</strong> places a farm on an empty tile. Drag from one struct to another to
      connect them. To preview a farm, hover, or touch and hold.
    </p>
    <p>
      <strong>Query</strong> shows a struct, and <strong>Flow</strong> what each connection carries.
    </p>
    <p>What your structs hold opens new kinds of struct, one after another.</p>
    <p>The world runs for up to a day while you are away, unless it is paused.</p>
  </>
);

const puzzleHelp = (
  <>
    <p>
      <strong>Keep every beacon lit.</strong> Tap a tile to place a piece, and drag from one struct
      to another to connect them, or to an empty tile to move it. The less your structs cost, the
      more stars. Savings do not count: the supply must last for ever.{" "}
      <strong>Tap a dark beacon</strong> to see why it is dark.
    </p>
    <p>
      {Object.values(pieceInfo).map(({ name, ability }) => (
        <Fragment key={name}>
          A <strong>{name}</strong> {ability}.{" "}
        </Fragment>
      ))}
      Only green soil yields. Nothing stands on water or rock, and rock blocks connections.
    </p>
    <p>
      In <strong>Frontier</strong> pieces are few, beacons keep coming, and one that stays dark for
      a minute ends the run. A piece that you delete comes back, but must be paid for again.
    </p>
  </>
);

export function Help({ isPuzzle }: { isPuzzle: boolean }): JSX.Element {
  return (
    <HelpButton>
      <HelpDialog cards={[]} keys={keys} credit="After the browser game GraphGame.">
        {isPuzzle ? puzzleHelp : classicHelp}
        <p>
          Each second a struct pays <strong>1 along each outbound connection</strong>, or nothing if
          it cannot afford them all. A struct is built once it has been paid for. A farm then works
          the soil around it, and shares any tile that its neighbours work too.
        </p>
        <p>
          A dashed connection carries nothing, and an amber dot marks a struct that cannot always
          pay. <strong>Chain</strong> lays a connected line. <strong>Select</strong> copies, turns
          or deletes a box of structs, and one that is selected alone can be dragged.{" "}
          <strong>Delete</strong> removes a struct or a connection.
        </p>
        <p>
          Pan with the right button, with two fingers, or by dragging the ground. Zoom with the
          wheel or a pinch.
        </p>
      </HelpDialog>
    </HelpButton>
  );
}
