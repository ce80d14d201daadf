import type { Protocol } from "@core/tally";
import wasmUrl from "@wasm/tally.wasm?url";
import type { ComponentType } from "preact";
import { Core } from "../shell/core";
import { Header } from "../shell/header";
import { linkTo, useLink } from "../shell/route";
import { Store } from "../shell/store";
import { Button } from "../shell/ui/button";
import { UndoRedo } from "../shell/ui/undo-redo";

export async function start(): Promise<ComponentType> {
  const store = await new Store(await Core.start<Protocol>(wasmUrl), "tally").open();
  return function Screen() {
    useLink("tally", store);
    return (
      <div class="screen">
        <Header store={store} />
        <main class="message-page">
          <h2>Total: {store.now.value.total}</h2>
          <Button onClick={() => store.send("add", { amount: 7 })}>Add 7</Button>
          <Button onClick={() => store.send("restart", {})}>Restart</Button>
          <UndoRedo store={store} />
          <a href={linkTo("tally", store.link())}>This count, to share</a>
        </main>
      </div>
    );
  };
}
