import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Header } from "./header";
import { loadMessages, messageOf, t } from "./messages";
import { keepForOffline } from "./offline";
import type { GameEntry } from "./route";
import { Button } from "./ui/button";

/**
 * The screens that have been started, by id. Each starts once, and keeps its state while hidden.
 */
const started = new Map<string, Promise<ComponentType>>();

interface Props {
  /** Identifies the screen. When it changes, the component's `key` must change too. */
  id: string;
  load: GameEntry["load"];
  messages?: GameEntry["messages"];
}

async function start({ load, messages }: Props): Promise<ComponentType> {
  const [screen] = await Promise.all([load(), loadMessages(messages)]);
  return screen.start();
}

/** Loads and starts a screen, and shows an error page if that fails. */
export function Loader(props: Props): JSX.Element {
  const { id } = props;
  const [Screen, setScreen] = useState<ComponentType>();
  const [failure, setFailure] = useState<unknown>();

  useLayoutEffect(() => {
    const starting = started.get(id) ?? start(props);
    started.set(id, starting);
    starting.then((screen) => setScreen(() => screen), setFailure).then(keepForOffline);
  }, [id]);

  if (Screen) return <Screen />;
  return (
    <div class="screen">
      <Header />
      <main class="message-page">
        {failure ? <Failure cause={failure} /> : <p class="loading">{t("shell.load.waiting")}</p>}
      </main>
    </div>
  );
}

function Failure({ cause }: { cause: unknown }): JSX.Element {
  return (
    <>
      <h2>{t("shell.load.failedTitle")}</h2>
      <p>{t("shell.load.failed", { cause: messageOf(cause) })}</p>
      <Button primary onClick={() => location.reload()}>
        {t("shell.load.retry")}
      </Button>
    </>
  );
}
