import { type JSX, render } from "preact";
import "./app.css";
import { followCalendar } from "./calendar";
import { ignoreUnseenTaps } from "./double-tap";
import { Loader } from "./loader";
import { Notices } from "./notices";
import { watchForInstallOffer } from "./offline";
import { followAddress, type Game, route } from "./route";
import { watchSaves } from "./storage/watch";
import { surviveTranslation } from "./translation";

/** A first visit opens the first of the games. */
export function startApp(games: [Game, ...Game[]]): void {
  followAddress(games);
  followCalendar();
  watchSaves();
  watchForInstallOffer();
  ignoreUnseenTaps();
  surviveTranslation();
  // `browser-check.js` has taken this away if the app cannot run.
  const root = document.getElementById("app");
  if (root) render(<App />, root);
}

function App(): JSX.Element {
  const { game } = route.value;
  return (
    <>
      <Notices />
      <Loader key={game.id} id={game.id} load={game.load} />
    </>
  );
}
