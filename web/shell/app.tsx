import { type JSX, render } from "preact";
import "./app.css";
import { followCalendar } from "./calendar";
import { ignoreUnseenTaps } from "./double-tap";
import { Loader } from "./loader";
import { loadMessages } from "./messages";
import { Notices } from "./notices";
import { watchForInstallOffer } from "./offline";
import { followAddress, type GameEntry, route } from "./route";
import { watchSaves } from "./storage/watch";
import { surviveTranslation } from "./translation";

const progressPage: GameEntry = {
  id: "progress",
  name: "Progress",
  summary: "",
  icon: [],
  load: async () => (await import("./progress/page")).ProgressScreen,
};

/** Starts the site. A first visit opens the first game in the list. */
export async function startApp(games: [GameEntry, ...GameEntry[]]): Promise<void> {
  await loadMessages();
  followAddress(games, [progressPage]);
  followCalendar();
  watchSaves();
  watchForInstallOffer();
  ignoreUnseenTaps();
  surviveTranslation();
  // `browser-check.js` removes this element if the browser is too old to run the app.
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
