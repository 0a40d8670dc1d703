// Two programs side by side. A region is a list of matches: a statement's place in each of them, as [file, first
// line, last line], and whether it adds to the score.
const HUES = [215, 30, 150, 285, 55, 340, 185];
const MOST_LINES_BETWEEN = 6;

const linesOf = work => work.files.map(([, text]) => text.replace(/\n$/, "").split("\n"));

function codeLine(text, number, mark) {
  const line = element("span", mark?.counts ? "line counts" : "line", text);
  line.dataset.line = number;
  if (mark) {
    line.dataset.region = mark.region;
    line.style.setProperty("--hue", HUES[mark.region % HUES.length]);
  }
  return line;
}

/** For each file of one side, what marks each of its lines. */
function marksOf(work, side, regions) {
  const marks = work.files.map(() => new Map());
  regions.forEach((matches, region) => {
    for (const match of matches) {
      const [file, first, last] = match[side];
      for (let number = first; number <= last; number++) {
        if (!marks[file].get(number)?.counts) marks[file].set(number, {region, counts: match[2]});
      }
    }
  });
  return marks;
}

/** Gives, for one place after another, its lines and the few that lead up to it. No line comes twice. */
function lineDealer(lines, marks) {
  const dealt = lines.map(() => new Set());
  return ([file, first, last]) => {
    const before = Math.max(0, ...[...dealt[file]].filter(number => number < first));
    const isNear = before > 0 && first - before - 1 <= MOST_LINES_BETWEEN;
    const cell = element("div", "");
    for (let number = isNear ? before + 1 : first; number <= last; number++) {
      if (dealt[file].has(number) || (number < first && marks[file].has(number))) continue;
      dealt[file].add(number);
      cell.append(codeLine(lines[file][number - 1], number, marks[file].get(number)));
    }
    if (before > 0 && !isNear) cell.firstChild?.classList.add("gap");
    return cell;
  };
}

/** Each statement stands level with its match. */
function matchingRegions(sides, regions) {
  const lines = sides.map(linesOf);
  const marks = sides.map((work, side) => marksOf(work, side, regions));
  return regions.map(region => {
    const matches = region.toSorted(([one], [other]) => one[0] - other[0] || one[1] - other[1]);
    const dealers = sides.map((_, side) => lineDealer(lines[side], marks[side]));
    const label = (work, side) => `${work.files[matches[0][side][0]][0]}, from line ${Math.min(...matches.map(match => match[side][1]))}`;
    return element("section", "region", element("div", "both label", sides.map((work, side) => element("span", "", label(work, side)))),
                   element("div", "both rows excerpt", matches.map(match => dealers.map((deal, side) => deal(match[side])))));
  });
}

function wholePrograms(sides, regions) {
  const both = element("div", "both whole", sides.map((work, side) => {
    const marks = marksOf(work, side, regions);
    return element("div", "", linesOf(work).map((lines, file) => element(
        "div", "excerpt", element("div", "label", work.files[file][0]),
        element("pre", "", element("code", "", lines.map((line, at) => codeLine(line, at + 1, marks[file].get(at + 1))))))));
  }));
  both.onclick = ({target}) => {
    for (const side of target.dataset.region ? both.children : []) {
      const first = side.querySelector(`[data-region="${target.dataset.region}"]`);
      if (first) first.closest("pre").scrollTop = first.offsetTop - 24;
    }
  };
  return both;
}
