import type { JSX } from "preact";
import type { GameEntry } from "./route";

export function GameIcon({ game }: { game: GameEntry }): JSX.Element {
  return (
    <svg viewBox="0 0 32 32" aria-hidden="true">
      {game.icon.map(([path, fill]) => (
        <path key={path} d={path} fill={fill} />
      ))}
    </svg>
  );
}
