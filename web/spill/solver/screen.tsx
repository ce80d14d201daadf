import phone from "@pictures/mobile-phone";
import { Crop, ImagePlus } from "lucide-preact";
import type { JSX } from "preact";
import { useHotkeys } from "../../shell/hotkeys";
import { t } from "../../shell/messages";
import { Button, IconButton } from "../../shell/ui/button";
import { useDialog } from "../../shell/ui/dialog";
import { Picture } from "../../shell/ui/picture";
import { Layout } from "../layout";
import { paintsFor } from "../schemes";
import type { Store } from "../store";
import { useArrivingBoards } from "./arrivals";
import { withShownName } from "./color-names";
import { CornersDialog } from "./corners";
import { chooseScreenshot } from "./incoming-file";
import { QuestionPanel } from "./question";
import { SolutionPanel } from "./solution";
import "./solver.css";
import { SourceButtons, SourcesDialog } from "./sources";
import type { SolverStore } from "./store";
import { TextDialog } from "./text";

export function SolverScreen({ store, game }: { store: SolverStore; game: Store }): JSX.Element {
  const { job: read, tiles } = store.now.value;
  const job = read && { ...read, paints: read.paints.map(withShownName) };
  const [picture, problem] = [store.picture.value, store.problem.value];
  const paints = paintsFor(game.now.value.look, Number.POSITIVE_INFINITY, 0);
  const [openText, text] = useDialog(<TextDialog store={store} paints={paints} />);
  const [openSources, sources] = useDialog(<SourcesDialog onText={openText} />);
  const [openCorners, corners] = useDialog(
    picture && <CornersDialog store={store} picture={picture} />,
  );
  useArrivingBoards(store, paints);
  // While a question is asked, N answers No.
  useHotkeys({
    n: job?.doubt && !problem ? undefined : chooseScreenshot,
    i: openText,
    k: job?.doubt?.kind === "grid" && job.outline ? openCorners : undefined,
  });

  const content = (): JSX.Element => {
    if (store.pending.value) {
      return (
        <main class="message-page">
          <p class="loading">{t("solver.reading")}</p>
        </main>
      );
    }
    if (!job || !tiles || problem) {
      return <StartPage store={store} onText={openText} onCorners={openCorners} />;
    }
    const shared = {
      store,
      job,
      tiles,
      cornersButton: job.outline && (
        <IconButton
          icon={Crop}
          label={t("solver.corners.open")}
          tip={t("solver.corners.open.tip")}
          hotkey="K"
          onClick={openCorners}
        />
      ),
    };
    if (!job.doubt) return <SolutionPanel {...shared} />;
    return (
      <QuestionPanel {...shared} doubt={job.doubt} onCorners={openCorners} onNew={openSources} />
    );
  };

  const flood = job?.paints[job.moves?.[job.step] ?? tiles?.color(tiles.start) ?? 0] ?? paints[2];
  const buttons =
    job && !problem ? (
      <IconButton
        icon={ImagePlus}
        label={t("solver.new")}
        tip={t("solver.source.title")}
        onClick={openSources}
      />
    ) : undefined;
  return (
    <Layout
      current="solve"
      caption={t("solver.caption")}
      tint={flood}
      aspect={0.5}
      {...{ store, game, paints, buttons }}
    >
      {content()}
      {text}
      {sources}
      {corners}
    </Layout>
  );
}

interface StartProps {
  store: SolverStore;
  onText: () => void;
  onCorners: () => void;
}

/** Asks for a board, and says why if the last one could not be read. */
function StartPage({ store, onText, onCorners }: StartProps): JSX.Element {
  const problem = store.problem.value;
  const goBack = (): void => {
    store.problem.value = undefined;
  };
  return (
    <main class="message-page solver-start">
      {!problem && <Picture art={phone} />}
      <h2>{t(problem ? "solver.start.failed" : "solver.start.title")}</h2>
      <p role="status">{problem?.reason ?? t("solver.start.privacy")}</p>
      <SourceButtons onText={onText}>
        {problem?.canMarkCorners && (
          <Button icon={Crop} onClick={onCorners}>
            {t("solver.start.mark")}
          </Button>
        )}
        {store.now.value.job && <Button onClick={goBack}>{t("solver.start.back")}</Button>}
      </SourceButtons>
    </main>
  );
}
