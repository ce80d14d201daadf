import type { CampView } from "@core/expedition";
import fire from "@pictures/fire";
import tent from "@pictures/tent";
import type { ComponentChildren, JSX } from "preact";
import { t } from "../../shell/messages";
import { Dialog, useDialog } from "../../shell/ui/dialog";
import { Picture } from "../../shell/ui/picture";
import { Mole } from "../art/mole";
import { HintButton } from "../coach/hint";
import { PromptBox } from "../round/prompt-box";
import { describeTool, nameWithLevel, ToolBadge } from "../round/tool-badge";
import { choiceIn } from "./camp-choices";
import type { ExpeditionStore } from "./store";
import { Trail } from "./trail";
import "./camp.css";

interface Props {
  store: ExpeditionStore;
  camp: CampView;
  header: ComponentChildren;
}

/** The screen between two sites. */
export function CampScreen({ store, camp, header }: Props): JSX.Element {
  const { prompt, cards, wayOut } = choiceIn(store, camp);
  return (
    <div class="screen camp">
      {header}
      <main class="camp-parts">
        <Trail state={store.now.value} />
        <div class="camp-scene">
          <div>
            <Picture art={tent} />
            <Picture art={fire} />
            <Mole />
          </div>
        </div>
        <PromptBox headline={prompt[0]} detail={prompt[1]} />
        <div class="board-room">{cards}</div>
        <div class="camp-foot">
          <HintButton coach={store.coach} />
          <Belt {...camp} />
          {wayOut}
        </div>
      </main>
    </div>
  );
}

/** Shows the player's tools and the empty places beside them. A tap explains the tools. */
function Belt({ belt, beltSize }: CampView): JSX.Element {
  const [explain, dialog] = useDialog(
    <Dialog title={t("dig.camp.yourTools")}>
      {belt.map((tool) => (
        <div key={tool.tool} class="belt-entry">
          <ToolBadge {...tool} />
          <p>
            <strong>{nameWithLevel(tool)}</strong> {describeTool(tool, true)}
          </p>
        </div>
      ))}
    </Dialog>,
  );
  return (
    <div class="belt-holder">
      <button
        type="button"
        class="belt"
        aria-label={t("dig.camp.belt", {
          count: belt.length,
          tools: belt.map(nameWithLevel).join("; "),
        })}
        disabled={belt.length === 0}
        onClick={explain}
      >
        {Array.from({ length: beltSize }, (_, place) => {
          const tool = belt[place];
          return tool ? (
            <ToolBadge key={`${tool.tool}${tool.level}`} {...tool} />
          ) : (
            <span key={place} class="empty-place" />
          );
        })}
      </button>
      {dialog}
    </div>
  );
}
