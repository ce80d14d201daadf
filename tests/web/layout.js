/**
 * Runs in a page, and lists what is wrong with its layout. `board` is a selector, and `share` the
 * least that the board's side may be of the largest square under the header. With `isEndless`, the
 * board fills the screen and controls may float over it. `badges` selects labels that hang over an
 * edge by design.
 */
export function layoutFaults({ board: boardSelector, share, isEndless, badges = "nothing" }) {
  const SLACK = 1;
  // That is 12 px at the usual text size, and it grows with the browser's setting.
  const SMALLEST_LABEL =
    0.749 * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const faults = [];
  const board = document.querySelector(boardSelector);
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const boxOf = (element) => element.getBoundingClientRect();
  const nameOf = (element) => `"${(element.ariaLabel ?? element.textContent).trim()}"`;
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);

  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !board.contains(element) &&
    lineage(element).every((each) => !each.inert && getComputedStyle(each).clipPath === "none");
  const scrolls = (element, axis) =>
    /auto|scroll/.test(getComputedStyle(element)[`overflow${axis}`]);
  const common = (a, b) => {
    const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
    const [right, bottom] = [Math.min(a.right, b.right), Math.min(a.bottom, b.bottom)];
    return new DOMRect(left, top, Math.max(0, right - left), Math.max(0, bottom - top));
  };
  const overlap = (a, b) => common(a, b).width > SLACK && common(a, b).height > SLACK;
  const EDGES = { X: ["left", "right"], Y: ["top", "bottom"] };
  const spills = (inner, outer, axis) => {
    const [start, end] = EDGES[axis];
    return inner[start] < outer[start] - SLACK || inner[end] > outer[end] + SLACK;
  };
  const leavesScreen = (box) => spills(box, screen, "X") || spills(box, screen, "Y");

  // Controls. Of one in a list that scrolls, only the part in view counts.
  const controls = [...document.querySelectorAll("a[href], button, input, select")]
    .filter(isShown)
    .map((control) => {
      const lists = lineage(control).filter((each) => scrolls(each, "X") || scrolls(each, "Y"));
      return { control, box: lists.map(boxOf).reduce(common, boxOf(control)) };
    })
    .filter(({ box }) => box.width > SLACK && box.height > SLACK);
  for (const [index, { control, box }] of controls.entries()) {
    const name = nameOf(control);
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (leavesScreen(box)) faults.push(`${name} leaves the screen`);
    else if (!control.contains(top)) faults.push(`${name} is covered`);
    if (!isEndless && overlap(box, boxOf(board))) faults.push(`${name} lies over the board`);
    for (const other of controls.slice(0, index)) {
      if (overlap(box, other.box)) faults.push(`${name} lies over ${nameOf(other.control)}`);
    }
  }

  // Labels. Each must lie within every box around it, as far out as one that scrolls.
  const isCut = (line, element, axis) => {
    for (const each of lineage(element)) {
      if (scrolls(each, axis)) return false;
      if (each.id === "app") break;
      const hasBox = !/^(inline|contents)$/.test(getComputedStyle(each).display);
      if (hasBox && spills(line, boxOf(each), axis)) return true;
      if (each.matches("dialog")) break;
    }
    return spills(line, screen, axis);
  };
  const texts = document.createTreeWalker(document.querySelector("#app"), NodeFilter.SHOW_TEXT);
  const labels = [];
  while (texts.nextNode()) {
    const { data, parentElement: element } = texts.currentNode;
    if (!data.trim() || !isShown(element)) continue;
    const fontSize = Number.parseFloat(getComputedStyle(element).fontSize);
    if (fontSize < SMALLEST_LABEL) faults.push(`the label "${data.trim()}" is only ${fontSize} px`);
    if (element.closest(badges)) continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    // A font's box is higher than its letters, which take about the middle 0.7em of it.
    const ink = 0.7 * fontSize;
    const lines = [...range.getClientRects()].map(
      ({ x, y, width, height }) => new DOMRect(x, y + (height - ink) / 2, width, ink),
    );
    if (lines.some((line) => isCut(line, element, "X") || isCut(line, element, "Y"))) {
      faults.push(`the label "${data.trim()}" is cut`);
    }
    const isInView = !lineage(element).some((each) => scrolls(each, "X") || scrolls(each, "Y"));
    const other = labels.find((label) => label.lines.some((a) => lines.some((b) => overlap(a, b))));
    if (isInView && other) faults.push(`the label "${data.trim()}" lies over "${other.text}"`);
    if (isInView) labels.push({ text: data.trim(), lines });
    const cover = controls.find(
      ({ control, box }) => !control.contains(element) && lines.some((line) => overlap(line, box)),
    );
    const isMeantToShow =
      !lineage(element).some((each) => scrolls(each, "Y")) && !cover?.control.closest(".note");
    if (isEndless && cover && isMeantToShow)
      faults.push(`${nameOf(cover.control)} lies over "${data.trim()}"`);
  }

  // The board. One that is not square is measured by its longer side.
  const { width, height } = boxOf(board);
  const room = innerHeight - boxOf(document.querySelector("header")).bottom;
  const filled = Math.max(width, height) / Math.min(innerWidth, room);
  if (filled < share) faults.push(`the board has only ${Math.floor(100 * filled)}% of its room`);
  if (leavesScreen(boxOf(board))) faults.push("the board leaves the screen");
  return faults;
}
