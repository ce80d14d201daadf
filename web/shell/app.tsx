import type { JSX } from "preact";
import "./app.css";
import { ignoreUnseenTaps } from "./double-tap";
import { Loader } from "./loader";
import { Notices } from "./notices";
import { route } from "./route";
import { surviveTranslation } from "./translation";

ignoreUnseenTaps();
surviveTranslation();

export function App(): JSX.Element {
  const { game } = route.value;
  return (
    <>
      <Notices />
      <Loader key={game.id} id={game.id} load={game.load} />
    </>
  );
}
