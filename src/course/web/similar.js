// The list of pairs, the overview and one pair. Every score and flag is as `fourcheck similar` worked it out.
const data = JSON.parse(find("#data").textContent);
const page = {
  dismissals: JSON.parse(find("#dismissals").textContent),
  showsWhole: false,
  controls: () => data.graded && element("p", "quiet", "To dismiss a pair, open this page from “fourcheck review”."),
};

const twoPlaces = score => (Math.floor(100 * score + 1e-6) / 100).toFixed(2);
const sum = numbers => numbers.reduce((total, one) => total + one, 0);
const isDismissed = pair => Boolean(page.dismissals[pair.key]?.dismissed);
const hasChanged = pair => isDismissed(pair) && page.dismissals[pair.key].said.at(-1).files !== pair.files;
const needsReading = pair => !isDismissed(pair) || hasChanged(pair);
const addressOf = pair => `#pair/${pair.key.split("/")[1]}`;
const sidesOf = pair => [data.works[pair.a], data.works[pair.b]];
const pairsOf = cluster => cluster.pairs.map(at => data.pairs[at]);
/** Also those that the page has no room to show. */
const allPairsOf = cluster => [...pairsOf(cluster), ...cluster.unlisted.map(([key, files]) => ({key, files}))];
const shortName = work => `${work.name}${work.earlier ? ` (${work.earlier})` : ""}`;
const fullName = work => [work.name, " ", work.id !== work.name && element("span", "quiet", work.id), " ",
                          work.earlier && tag(`earlier: ${work.earlier}`)];

function pairLink(pair) {
  const made = element("a", needsReading(pair) ? "" : "dismissed",
                       element("span", "", sidesOf(pair).map(shortName).join(" · "), " ", hasChanged(pair) && tag("changed", "warn")),
                       element("span", "number", twoPlaces(pair.score)));
  if (isDismissed(pair)) made.ariaDescription = "dismissed";
  if (addressOf(pair) === location.hash) made.ariaCurrent = "true";
  return withAll(made, {href: addressOf(pair)});
}

function drawList() {
  const matches = matcher(find("#search").value);
  const section = (heading, pairs, remark) => {
    const found = pairs.filter(pair => matches(fold(sidesOf(pair).map(work => `${work.name} ${work.id}`).join(" "))));
    return found.length > 0 && element("section", "", element("h2", "", heading), found.map(pairLink), remark);
  };
  const sections = [
    ...data.clusters.map((cluster, at) => section(
        `Cluster ${at + 1}: ${counted(cluster.members.length, "member")}`, pairsOf(cluster),
        cluster.unlisted.length > 0 && element("p", "quiet", `and ${counted(cluster.unlisted.length, "more pair")}, which --json lists`))),
    section("Next closest, not flagged", data.pairs.filter(pair => !pair.flagged)),
  ].filter(Boolean);
  find("#clusters").replaceChildren(...(sections.length > 0 ? sections : [element("p", "quiet", data.pairs.length > 0 ? "No pair fits." : "There are no pairs.")]));
}

function spreadFigure({language, byTokens, counts, threshold, median}, score) {
  const tallest = Math.log1p(Math.max(...counts));
  const mark = (at, text, kind) => {
    const made = element("span", `mark ${kind} ${at > 0.7 ? "late" : ""}`, text);
    made.style.left = `${100 * at}%`;
    return made;
  };
  const bands = counts.map((count, band) => {
    const made = element("span", band / 100 >= threshold ? "band over" : "band");
    made.style.height = `${100 * Math.log1p(count) / tallest}%`;
    return withAll(made, {title: `${twoPlaces(band / 100)}: ${counted(count, "pair")}`});
  });
  const caption = `All ${counted(sum(counts), "pair")} of programs in ${language}${byTokens ? " that are compared by tokens" : ""}, by score. ` +
      `The median is ${twoPlaces(median)}. Heights are logarithmic.`;
  return element("figure", "spread", withAll(element(
      "div", "plot", bands, mark(threshold, `flagged from ${twoPlaces(threshold)}`, ""), score !== undefined && mark(score, "this pair", "pair")), {ariaHidden: "true"}),
  withAll(element("div", "axis", ["0", "0.25", "0.5", "0.75", "1"].map(text => element("span", "", text))), {ariaHidden: "true"}),
  element("figcaption", "quiet", caption));
}

function clusterItem(cluster, at) {
  const pairs = pairsOf(cluster);
  return element("li", "", link(`Cluster ${at + 1}`, addressOf(pairs[0])), " ", tag(`up to ${twoPlaces(pairs[0].score)}`), " ",
                 !allPairsOf(cluster).some(needsReading) && tag("dismissed", "good"),
                 element("div", "", cluster.members.map(member => shortName(data.works[member])).join(", ")));
}

function overview() {
  const flagged = data.clusters.flatMap(allPairsOf);
  const figure = (label, count) => element("div", "card", element("dt", "", label), element("dd", "", count.toLocaleString("en")));
  return [
    element("dl", "figures", figure("Students", data.students), data.earlier > 0 && figure("Earlier programs", data.earlier),
            figure("Clusters", data.clusters.length), figure("Pairs to read", flagged.filter(needsReading).length),
            data.graded && figure("Dismissed", flagged.filter(isDismissed).length)),
    data.options.length > 0 && element("p", "quiet", `Compared with ${data.options.join(" ")}`),
    data.notes.map(note => element("p", "card notice", note)),
    card("all-clusters", "Clusters", element("p", "quiet", data.clusters.length === 0 ? "No pair is flagged as similar." :
      "Flagged pairs join these programs. Two members of a cluster need not be like each other."),
    element("ul", "items", data.clusters.map(clusterItem))),
    card("spreads", "How the class is spread", element(
        "p", "", "A score is how much of two programs' uncommon code is the same in both, from 0 to 1. It does not say why. Students who studied ",
        "together, followed one tutorial, or asked one tutor or chatbot can also score high."),
    !data.graded && element("p", "quiet", "These programs were not graded. On a folder that “fourcheck grade” wrote, shared bugs and wording are shown too."),
    data.spreads.map(spread => spreadFigure(spread))),
    data.skipped.length > 0 && card("skipped", "Skipped", element("ul", "items", data.skipped.map(
        ({name, reason}) => element("li", "", name, " ", element("span", "quiet", reason))))),
  ];
}

function standing(pair) {
  const {counts, median} = data.spreads[pair.spread];
  const band = Math.floor(100 * pair.code + 1e-6);
  const others = sum(counts) - 1;
  return others === 0 ? "There is no other pair to set it against." :
    `Its code scores higher than ${sum(counts.slice(0, band)).toLocaleString("en")} of the ${counted(others, "other pair")}. The median is ${twoPlaces(median)}.`;
}

function dismissalNote(pair) {
  const {dismissed, said = []} = page.dismissals[pair.key] ?? {};
  return said.map(one => element("div", "comment", element("p", "", one.reason), element(
      "p", "quiet", `Dismissed by ${signature(one)}.`, one.files !== pair.files && " One of the programs has changed since.",
      !dismissed && " Someone else opened it again meanwhile, so it is still open.")));
}

function pairView(pair) {
  const sides = sidesOf(pair);
  const unparsed = sides.filter(work => !work.parsed).map(shortName);
  const choice = (text, isWhole) => withAll(button(text, () => {
    page.showsWhole = isWhole;
    drawView();
    find("[aria-pressed=true]").focus();
  }), {ariaPressed: String(page.showsWhole === isWhole)});
  return [
    card("pair", sides.map(shortName).join(" and "), element("div", "verdict", element(
        "div", "", element("p", "total", element("strong", "", twoPlaces(pair.score)),
                           isDismissed(pair) ? tag("dismissed", "good") : pair.flagged ? tag("similar", "warn") : tag("not flagged")),
        element("p", "", standing(pair)),
        pair.clues.length > 0 && [element("p", "", `The code alone scores ${twoPlaces(pair.code)}. From their reports:`),
                                  withAll(element("ul", "", pair.clues.map(clue => element("li", "", clue))), {id: "clues"})],
        pair.remarks.map(remark => element("p", "card notice", remark)),
        unparsed.length > 0 && element("p", "quiet", `Compared by tokens, as there is no syntax tree for ${unparsed.join(" and ")}.`),
        withAll(element("div", "", dismissalNote(pair), pair.flagged && page.controls(pair)), {id: "dismissal"})),
    spreadFigure(data.spreads[pair.spread], pair.score))),
    card("code", "", element("div", "actions", choice(counted(pair.regions.length, "matching region"), false), choice("Whole programs", true), element(
        "span", "quiet", "Marked lines match once names, texts and the kind of loop are set aside. Only filled ones add to the score; a line that only sets up another is left plain.", page.showsWhole && " Press one to line its region up.")),
    element("div", "both names", sides.map(work => element("p", "", fullName(work)))),
    (page.showsWhole ? wholePrograms : matchingRegions)(sides, pair.regions)),
  ];
}

function drawView() {
  const pair = data.pairs.find(one => addressOf(one) === location.hash);
  find("#view").replaceChildren(element("div", "", pair ? pairView(pair) : overview()));
}
