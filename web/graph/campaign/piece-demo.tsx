import type { LevelView } from "@core/campaign";
import type { JSX } from "preact";
import { Demo } from "../pictures/demo";
import type { SceneName } from "../pictures/scenes";

/** Shows what a level's new piece does, beside the words that describe it. */
export function PieceDemo({ level }: { level: LevelView }): JSX.Element | null {
  return level.newPiece && <Demo key={level.id} name={level.newPiece as SceneName} />;
}
