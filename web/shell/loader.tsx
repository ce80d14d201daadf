import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Header } from "./header";
import { messageOf } from "./messages";
import { keepForOffline } from "./offline";
import { Button } from "./ui/button";

/**
 * The screens that have been started, by id. Each starts once, and keeps its state while hidden.
 */
const started = new Map<string, Promise<ComponentType>>();

interface Props {
  /** Identifies the screen. When it changes, the component's `key` must change too. */
  id: string;
  load: () => Promise<ComponentType>;
}

/** Loads and starts a screen, and shows an error page if that fails. */
export function Loader({ id, load }: Props): JSX.Element {
  const [Screen, setScreen] = useState<ComponentType>();
  const [failure, setFailure] = useState<unknown>();

  useLayoutEffect(() => {
    const starting = started.get(id) ?? load();
    started.set(id, starting);
    starting.then((screen) => setScreen(() => screen), setFailure).then(keepForOffline);
  }, [id]);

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
  return (
    <>
      <h2>The game could not start</h2>
      <p>Check your connection. ({messageOf(cause)})</p>
      <Button primary onClick={() => location.reload()}>
        Try again
      </Button>
    </>
  );
}
