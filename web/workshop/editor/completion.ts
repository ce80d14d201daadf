import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import type { EditorState } from "@codemirror/state";
import { clueKindWords, hazardKindWords, toolWords } from "@core/custom";
import { members, modeParts, tileParts } from "../api";

type Node = ReturnType<ReturnType<typeof syntaxTree>["resolveInner"]>;

const mathNames = ["abs", "ceil", "floor", "hypot", "max", "min", "round", "sqrt"];

function optionsIn(entries: Record<string, string>, prefix = ""): Completion[] {
  return Object.entries(entries).flatMap(([signature, info]) => {
    const [, label, detail] = /^(\w+)(\(.*)?$/.exec(signature.slice(prefix.length)) ?? [];
    if (!label || !signature.startsWith(prefix)) return [];
    return [{ label, type: detail ? "method" : "property", detail, info }];
  });
}

/**
 * Returns the path of keys from the argument of `addGameMode` to a syntax node, or undefined if the
 * node is outside it.
 */
function keysTo(state: EditorState, start: Node): string[] | undefined {
  const textOf = (node: Node | null): string => (node ? state.sliceDoc(node.from, node.to) : "");
  const keys: string[] = [];
  for (let node: Node | null = start; node; node = node.parent) {
    if (["Block", "ArrowFunction", "ParamList"].includes(node.name)) return undefined;
    // A key that is still being typed is not a part of the path.
    if (node.name === "Property" && node.from < start.from) keys.unshift(textOf(node.firstChild));
    if (node.name === "CallExpression") {
      return textOf(node.firstChild).endsWith("addGameMode") ? keys : undefined;
    }
  }
  return undefined;
}

/** Completes the API's names. `methods` are the built-in hide methods, with their summaries. */
export function completer(
  methods: { name: string; summary: string }[],
): (context: CompletionContext) => CompletionResult | null {
  const labelled = (words: readonly string[]): Completion[] => words.map((label) => ({ label }));
  const names: Record<string, Completion[]> = {
    hide: methods.map(({ name, summary }) => ({ label: name, info: summary })),
    clue: labelled(clueKindWords.filter((word) => word !== "scripted")),
    hazard: labelled(hazardKindWords),
    tools: labelled(toolWords),
  };

  return (context) => {
    const node = syntaxTree(context.state).resolveInner(context.pos, -1);
    const keys = keysTo(context.state, node);
    if (node.name.endsWith("Comment")) return null;
    if (node.name === "String") {
      const options = keys?.length === 1 ? names[keys[0] ?? ""] : undefined;
      return options ? { from: node.from + 1, options, validFor: /^[\w-]*$/ } : null;
    }

    const [written, typed] = context.matchBefore(/\w+\.\w*/)?.text.split(".") ?? [];
    if (typed !== undefined) {
      const owner = written === "this" ? "land" : written === "hole" ? "cell" : written;
      const options = optionsIn(members, `${owner}.`);
      if (owner === "Math") options.push(...labelled(mathNames));
      return { from: context.pos - typed.length, options, validFor: /^\w*$/ };
    }

    const word = context.matchBefore(/[.\w]*/);
    if (!word || word.text.includes(".") || (word.text === "" && !context.explicit)) return null;
    const isTile = keys?.length === 2 && keys[0] === "tiles";
    if (keys?.length === 0 || isTile) {
      return { from: word.from, options: optionsIn(isTile ? tileParts : modeParts) };
    }
    return { from: word.from, options: labelled(["land", "Math", "console"]) };
  };
}
