import type { Protocol } from "@core/tally";
import wasmUrl from "@wasm/tally.wasm?url";
import type { ComponentType } from "preact";
import { Core } from "../shell/core";
import { Header } from "../shell/header";
import { t } from "../shell/messages";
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
        <Header store={store} modes={<p>{t("tally.summary")}</p>} />
        <main class="message-page">
          <h2>{t("tally.total", { total: store.now.value.total })}</h2>
          <Button onClick={() => store.send("add", { amount: 7 })}>{t("tally.add")}</Button>
          <Button onClick={() => store.send("restart", {})}>{t("tally.restart")}</Button>
          <UndoRedo store={store} />
          <a href={linkTo("tally", store.link())}>{t("tally.link")}</a>
        </main>
      </div>
    );
  };
}
