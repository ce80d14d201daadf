import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import "./app.css";
import { messageOf } from "./core";
import type { Game } from "./games";
import { Header } from "./header";
import { Notices } from "./notices";
import { route } from "./route";
import { Button } from "./ui/button";

/** A game starts once, and keeps its state while another is on screen. */
const started = new Map<Game, Promise<ComponentType>>();

export function App(): JSX.Element {
  const { game } = route.value;
  return (
    <>
      <Loader key={game.id} game={game} />
      <Notices />
    </>
  );
}

function Loader({ game }: { game: Game }): JSX.Element {
  const [Screen, setScreen] = useState<ComponentType>();
  const [failure, setFailure] = useState<unknown>();

  useEffect(() => {
    const starting = started.get(game) ?? game.load();
    started.set(game, starting);
    starting.then((screen) => setScreen(() => screen), setFailure);
  }, [game]);

  if (Screen) return <Screen />;
  return (
    <div class="screen">
      <Header />
      <main class="message-page">
        {failure ? <Failure cause={failure} /> : <p class="loading">Loading…</p>}
      </main>
    </div>
  );
}

function Failure({ cause }: { cause: unknown }): JSX.Element {
  const tooOld = typeof WebAssembly === "undefined" || cause instanceof WebAssembly.CompileError;
  return (
    <>
      <h2>The game could not start</h2>
      <p>
        {tooOld
          ? "It needs WebAssembly with SIMD: Chrome 111, Firefox 114, Safari 16.4 or later."
          : `Check your connection. (${messageOf(cause)})`}
      </p>
      <Button primary onClick={() => location.reload()}>
        Try again
      </Button>
    </>
  );
}
