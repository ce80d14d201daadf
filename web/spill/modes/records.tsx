import type { BoardStats } from "@core/spill";
import type { JSX } from "preact";
import { Dialog } from "../../shell/ui/dialog";
import { difficulties } from "../options/difficulties";
import "./modes.css";

export function RecordsDialog({ records }: { records: BoardStats[] }): JSX.Element {
  return (
    <Dialog title="Records">
      {records.length === 0 ? (
        <p>Finish a game, and its size and difficulty get a line here.</p>
      ) : (
        <table class="tallies">
          <thead>
            <tr>
              {["Board", "Won", "Perfect", "Best", "Best run"].map((head) => (
                <th key={head} scope="col">
                  {head}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {records.map((tally) => (
              <Row
                key={`${tally.level}${tally.width}x${tally.height}x${tally.colors}`}
                tally={tally}
              />
            ))}
          </tbody>
        </table>
      )}
      <p class="about">
        Each board counts once, as it first ended. Perfect and Best count only wins with no hint,
        undo, retry or coach. A run is wins in a row.
      </p>
    </Dialog>
  );
}

function Row({ tally }: { tally: BoardStats }): JSX.Element {
  return (
    <tr>
      <th scope="row">
        {difficulties[tally.level].name} {tally.width}×{tally.height}{" "}
        <span class="about">{tally.colors} colours</span>
      </th>
      <td>
        {tally.won} of {tally.played}
      </td>
      <td>{tally.perfect}</td>
      <td>{tally.bestOverPar === null ? "–" : toPar(tally.bestOverPar)}</td>
      <td>{tally.bestStreak}</td>
    </tr>
  );
}

/** Formats a score relative to par, as in "par" or "par +2". */
function toPar(over: number): string {
  return over === 0 ? "par" : `par ${over > 0 ? "+" : "−"}${Math.abs(over)}`;
}
