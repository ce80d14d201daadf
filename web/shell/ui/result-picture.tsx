import { ImageDown } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { download } from "../files";
import { t } from "../messages";
import { route } from "../route";
import { Button } from "./button";
import { drawResult, loadPictureFonts, PICTURE_SIZE, type ResultWords } from "./draw-result";
import "./result-picture.css";
import { isShareCancelled } from "./share";

interface ResultPicture {
  preview: JSX.Element;
  /** Sends the picture where the system can share files, and otherwise downloads it. */
  button: JSX.Element;
  problem: string | undefined;
}

/** Makes a picture of a result in the current game. `text` is sent along with it. */
export function useResultPicture(words: ResultWords, text: string): ResultPicture {
  const canvas = useRef<HTMLCanvasElement>(null);
  // The file is made in advance, because Safari shares only in direct answer to a tap.
  const [file, setFile] = useState<File>();
  const [problem, setProblem] = useState<string>();
  const description = Object.values(words).flat().filter(Boolean).join("\n");

  useLayoutEffect(() => {
    let isCurrent = true;
    void loadPictureFonts().then(() => {
      const pen = canvas.current?.getContext("2d");
      if (!pen || !isCurrent) return;
      drawResult(pen, route.peek().game.icon, words);
      pen.canvas.toBlob((png) => {
        if (png && isCurrent) setFile(new File([png], "gridbox-result.png", { type: png.type }));
      });
    });
    return () => {
      isCurrent = false;
    };
  }, [description]);

  const share = (): void => {
    if (!file) return;
    const save = (): void => download(file.name, file.type, file);
    if (!navigator.canShare?.({ files: [file] })) {
      save();
      return;
    }
    navigator.share({ files: [file], text }).catch((error) => {
      if (isShareCancelled(error)) return;
      setProblem(t("challenge.picture.sendFailed"));
      save();
    });
  };
  return {
    preview: (
      <canvas
        ref={canvas}
        class="result-picture"
        role="img"
        aria-label={description}
        {...PICTURE_SIZE}
      />
    ),
    button: (
      <Button icon={ImageDown} disabled={!file} onClick={share}>
        {t("challenge.picture.button")}
      </Button>
    ),
    problem,
  };
}
