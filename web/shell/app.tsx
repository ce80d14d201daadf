import { type JSX, render } from "preact";
import { useLayoutEffect } from "preact/hooks";
import "./app.css";
import { followCalendar } from "./calendar";
import { ChallengeOpener } from "./challenge/opener";
import { ignoreUnseenTaps } from "./double-tap";
import type { HomeLinks } from "./home/links";
import { Loader } from "./loader";
import { loadMessages, t } from "./messages";
import { watchForInstallOffer } from "./offline";
import { followAddress, type GameEntry, gameInAddress, route, type ScreenModule } from "./route";
import { watchSaves } from "./storage/watch";
import { TodayOpener } from "./today/opener";
import { surviveTranslation } from "./translation";

/** The files of the catalogue that any screen may need. */
const SHELL_MESSAGES = ["common", "shell"];

type LoadHomeLinks = () => Promise<{ links: HomeLinks }>;

function pagesWith(loadLinks: LoadHomeLinks): GameEntry[] {
  const loadHome = async (): Promise<ScreenModule> => {
    const [{ Home }, { links }] = await Promise.all([import("./home/page"), loadLinks()]);
    return { start: () => () => <Home links={links} /> };
  };
  return [
    { id: "home", name: "shell.home", icon: [], load: loadHome },
    { id: "progress", name: "shell.progress", icon: [], load: () => import("./progress/page") },
  ];
}

/** Starts the site. A first visit opens the first game in the list. */
export async function startApp(
  games: [GameEntry, ...GameEntry[]],
  loadHomeLinks: LoadHomeLinks,
): Promise<void> {
  const pages = pagesWith(loadHomeLinks);
  watchForInstallOffer();
  // Fetch the first screen while the shell's messages load. `Loader` reports it if that fails.
  const first = gameInAddress(games, pages);
  void Promise.allSettled([first.load(), loadMessages(first.messages)]);
  await loadMessages(SHELL_MESSAGES);

  followAddress(games, pages);
  followCalendar();
  watchSaves();
  ignoreUnseenTaps();
  surviveTranslation();
  // `browser-check.js` removes this element if the browser is too old to run the app.
  const root = document.getElementById("app");
  if (root) render(<App />, root);
}

function App(): JSX.Element {
  const { game } = route.value;
  useLayoutEffect(() => {
    document.title = t("shell.pageTitle", { page: t(game.name) });
  }, [game]);
  return (
    <>
      <Loader key={game.id} id={game.id} load={game.load} messages={game.messages} />
      <TodayOpener />
      <ChallengeOpener />
    </>
  );
}
