import { Crop as CropIcon, ImageUp, Type } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useLink } from "../../shell/route";
import { takeSharedFile } from "../../shell/shared-file";
import { Button, IconButton } from "../../shell/ui/button";
import { useDialog } from "../../shell/ui/dialog";
import { sentence } from "../../shell/words";
import { Layout } from "../layout";
import { pathOf } from "../modes/paths";
import { paintsFor } from "../schemes";
import type { Store } from "../store";
import { CornersDialog } from "./corners";
import { chooseScreenshot, incomingFile } from "./incoming-file";
import { SolutionPanel } from "./solution";
import "./solver.css";
import type { SolverStore } from "./store";
import { TextDialog } from "./text";

export function SolverScreen({ store, game }: { store: SolverStore; game: Store }): JSX.Element {
  const { job, tiles } = store.now.value;
  const [picture, problem, file] = [store.picture.value, store.problem.value, incomingFile.value];
  const paints = paintsFor(game.now.value.look, Number.POSITIVE_INFINITY, 0);
  const [openText, text] = useDialog(<TextDialog store={store} paints={paints} />);
  const [openCorners, corners] = useDialog(
    picture && <CornersDialog store={store} picture={picture} />,
  );

  useLayoutEffect(() => {
    if (!file) return;
    incomingFile.value = undefined;
    void store.readFile(file, paints);
  }, [store, file]);
  useLink(pathOf("solve"), {
    openLink: () =>
      void takeSharedFile().then((shared) => shared && store.readFile(shared, paints)),
  });

  const flood = job?.paints[job.moves?.[job.step] ?? tiles?.color(tiles.start) ?? 0] ?? paints[2];
  return (
    <Layout current="solve" tint={flood} aspect={0.5} {...{ store, game, paints }}>
      {job && tiles && !problem ? (
        <SolutionPanel store={store} job={job} tiles={tiles}>
          <IconButton
            icon={ImageUp}
            label="Picture"
            tip="Choose another screenshot"
            hotkey="N"
            onClick={chooseScreenshot}
          />
          <IconButton
            icon={Type}
            label="Text"
            tip="Paste a board as text"
            hotkey="I"
            onClick={openText}
          />
          {picture && (
            <IconButton
              icon={CropIcon}
              label="Corners"
              tip="Say where the board is"
              onClick={openCorners}
            />
          )}
        </SolutionPanel>
      ) : (
        <main class="message-page solver-door">
          <h2>{problem ? "No board was read" : "Stuck in another Flood-It app?"}</h2>
          <p role="status">
            {problem
              ? sentence(problem)
              : "Choose, paste or drop a screenshot, and get its shortest solution. The picture never leaves this device."}
          </p>
          <Button primary icon={ImageUp} keys={["n"]} onClick={chooseScreenshot}>
            Choose a screenshot
          </Button>
          {picture && (
            <Button icon={CropIcon} onClick={openCorners}>
              Drag the board’s corners
            </Button>
          )}
          <Button icon={Type} keys={["i"]} onClick={openText}>
            Paste a board as text
          </Button>
          {job && (
            <Button
              onClick={() => {
                store.picture.value = store.problem.value = undefined;
              }}
            >
              Back to the last board
            </Button>
          )}
        </main>
      )}
      {text}
      {corners}
    </Layout>
  );
}
