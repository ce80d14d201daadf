import { Crop, ImagePlus } from "lucide-preact";
import type { JSX } from "preact";
import { useHotkeys } from "../../shell/hotkeys";
import { Button, IconButton } from "../../shell/ui/button";
import { useDialog } from "../../shell/ui/dialog";
import { sentence } from "../../shell/words";
import { Layout } from "../layout";
import { paintsFor } from "../schemes";
import type { Store } from "../store";
import { useArrivingBoards } from "./arrivals";
import { CornersDialog } from "./corners";
import { chooseScreenshot } from "./incoming-file";
import { QuestionPanel } from "./question";
import { SolutionPanel } from "./solution";
import "./solver.css";
import { SourceButtons, SourcesDialog } from "./sources";
import type { SolverStore } from "./store";
import { TextDialog } from "./text";

export function SolverScreen({ store, game }: { store: SolverStore; game: Store }): JSX.Element {
  const { job, tiles } = store.now.value;
  const [picture, problem] = [store.picture.value, store.problem.value];
  const paints = paintsFor(game.now.value.look, Number.POSITIVE_INFINITY, 0);
  const [openText, text] = useDialog(<TextDialog store={store} paints={paints} />);
  const [openSources, sources] = useDialog(<SourcesDialog onText={openText} />);
  const [openCorners, corners] = useDialog(
    picture && <CornersDialog store={store} picture={picture} />,
  );
  useArrivingBoards(store, paints);
  // While a question is asked, N answers No.
  useHotkeys({ n: job?.doubt && !problem ? undefined : chooseScreenshot, i: openText });

  const content = (): JSX.Element => {
    if (store.pending.value) {
      return (
        <main class="message-page">
          <p class="loading">Reading…</p>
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
          label="Corners"
          tip="Say where the board is"
          hotkey="K"
          onClick={openCorners}
        />
      ),
      newButton: (
        <IconButton icon={ImagePlus} label="New" tip="Solve another board" onClick={openSources} />
      ),
    };
    if (!job.doubt) return <SolutionPanel {...shared} />;
    return (
      <QuestionPanel {...shared} doubt={job.doubt} onCorners={openCorners} onNew={openSources} />
    );
  };

  const flood = job?.paints[job.moves?.[job.step] ?? tiles?.color(tiles.start) ?? 0] ?? paints[2];
  return (
    <Layout current="solve" tint={flood} aspect={0.5} {...{ store, game, paints }}>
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
      <h2>{problem ? "No board was read" : "Stuck in another Flood-It app?"}</h2>
      <p role="status">
        {problem
          ? sentence(problem.reason)
          : "Choose, paste or drop a screenshot, and get its shortest solution. The picture never leaves this device."}
      </p>
      <SourceButtons onText={onText}>
        {problem?.canMarkCorners && (
          <Button icon={Crop} onClick={onCorners}>
            Mark the board’s corners
          </Button>
        )}
        {store.now.value.job && <Button onClick={goBack}>Back to the last board</Button>}
      </SourceButtons>
    </main>
  );
}
