import type { PlayerPlace } from "@core/saves";
import type { JSX } from "preact";
import { t, textOf } from "../messages";
import type { GameEntry } from "../route";
import "./game-card.css";
import { GameScene } from "./scenes";

interface Props {
  game: GameEntry;
  /** Undefined if the player has not begun the game. */
  place: PlayerPlace | undefined;
}

/** A large link to a game. An entry without a summary, such as the workshop, gets none. */
export function GameCard({ game, place }: Props): JSX.Element | null {
  if (!game.summary) return null;
  return (
    <a class="home-game" href={`#/${game.id}`}>
      <GameScene game={game} />
      <div>
        <h2>{t(game.name)}</h2> <p>{place ? textOf(place.text) : t(game.summary)}</p>
        <span class="home-bar">
          {place && <i style={{ width: `${(100 * place.done) / place.total}%` }} />}
        </span>
      </div>
    </a>
  );
}
