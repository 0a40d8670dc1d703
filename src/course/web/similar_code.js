// Two programs side by side. A region is, for each of them, the places [file, first line, last line] that match.
const HUES = [215, 30, 150, 285, 55, 340, 185];
const MOST_LINES_BETWEEN = 6;

const linesOf = text => text.replace(/\n$/, "").split("\n");

function codeLine(text, number, region) {
  const line = element("span", "line", text);
  line.dataset.line = number;
  if (region !== undefined) {
    line.dataset.region = region;
    line.style.setProperty("--hue", HUES[region % HUES.length]);
  }
  return line;
}

/** For each file, the region of each line that is in one. */
function markedLines(work, regions) {
  const marked = work.files.map(() => new Map());
  for (const [region, places] of regions) {
    for (const [file, first, last] of places) {
      for (let number = first; number <= last; number++) marked[file].set(number, region);
    }
  }
  return marked;
}

const listing = (label, lines) => element("div", "excerpt", element("div", "label", label), element("pre", "", element("code", "", lines)));

/** The matching lines, and what little stands between them. */
function excerpt(work, region, places) {
  return element("div", "", markedLines(work, [[region, places]]).map((marked, file) => {
    const [path, text] = work.files[file];
    const all = linesOf(text);
    const numbers = [...marked.keys()].sort((a, b) => a - b);
    const lines = numbers.flatMap((number, at) => {
      const between = at === 0 ? 0 : number - numbers[at - 1] - 1;
      const own = codeLine(all[number - 1], number, region);
      if (between > MOST_LINES_BETWEEN) own.classList.add("gap");
      const shown = between > MOST_LINES_BETWEEN ? 0 : between;
      return [...all.slice(number - 1 - shown, number - 1).map((line, step) => codeLine(line, number - shown + step)), own];
    });
    return lines.length > 0 && listing(`${path}, lines ${numbers[0]} to ${numbers.at(-1)}`, lines);
  }));
}

const matchingRegions = (sides, regions) => regions.map(
    (places, region) => element("div", "both", sides.map((work, side) => excerpt(work, region, places[side]))));

function wholePrograms(sides, regions) {
  const both = element("div", "both whole", sides.map((work, side) => {
    const marked = markedLines(work, regions.map((places, region) => [region, places[side]]));
    return element("div", "", work.files.map(([path, text], file) => listing(
        path, linesOf(text).map((line, at) => codeLine(line, at + 1, marked[file].get(at + 1))))));
  }));
  both.onclick = ({target}) => {
    if (!target.dataset.region) return;
    for (const side of both.children) {
      const first = side.querySelector(`[data-region="${target.dataset.region}"]`);
      first.closest("pre").scrollTop = first.offsetTop - 24;
    }
  };
  return both;
}
