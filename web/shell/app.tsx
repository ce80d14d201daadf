import type { JSX } from "preact";
import "./app.css";
import { Loader } from "./loader";
import { Notices } from "./notices";
import { route } from "./route";

export function App(): JSX.Element {
  const { game } = route.value;
  return (
    <>
      <Loader key={game.id} id={game.id} load={game.load} />
      <Notices />
    </>
  );
}
