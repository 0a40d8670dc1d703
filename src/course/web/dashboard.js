// The dashboard's lists.
const {students, mistakes, identical, skipped} = JSON.parse(find("#data").textContent);
const VERDICTS = [...document.querySelectorAll("#verdicts button")].map(button => button.dataset.verdict);
const MOST_NAMES_IN_A_SET = 30;

function nameOf(student) {
  if (!student.feedback) return student.name;
  const link = element("a", "", student.name);
  link.href = student.feedback.split("/").map(encodeURIComponent).join("/");
  return link;
}

/** Builds a section's items a page at a time. */
class PagedList {
  static all = [];

  constructor(section, pageSize, build) {
    Object.assign(this, {list: find(`${section} .list`), more: find(`${section} .more`), pageSize, build});
    PagedList.all.push(this);
    this.more.addEventListener("click", () => this.extend()[0].querySelector("a")?.focus());
  }

  show(items) {
    this.items = items;
    this.list.replaceChildren();
    this.extend();
  }

  extend() {
    const shown = this.list.childElementCount;
    const added = this.items.slice(shown, shown + Math.max(this.pageSize, Math.min(shown, 500))).map(this.build);
    this.list.append(...added);
    const left = this.items.length - shown - added.length;
    this.more.hidden = left === 0;
    this.more.textContent = `Show more (${left.toLocaleString("en")} left)`;
    return added;
  }
}

for (const set of identical) for (const at of set) students[at].identical = true;
for (const student of students) {
  const found = student.mistakes.map((at, order) => ({...mistakes[at], place: student.places[order]}));
  student.errors = found.filter(({costs}) => costs).map(({title, place}) => (place ? `${title} (${place})` : title));
  student.flags = [
    student.review.length > 0 && ["needs a look", student.review.join("\n")],
    student.identical && ["identical", "Someone else handed in the same bytes."],
    student.repair && ["small fix", `A small fix would score ${student.repair.score}.`],
    student.late && ["late", "It was handed in late."],
    student.override && ["override", student.override],
    student.awaits_points && ["points missing", "There is no grade until each hand-graded item has points."],
  ].filter(Boolean);
}

function searchText(student) {
  student.text ??= fold([student.name, student.id, student.email, student.verdict, student.language,
                         ...student.mistakes.map(at => mistakes[at].title),
                         ...student.flags.map(([label]) => label)].join("\n"));
  return student.text;
}

/** From the groups' points to the grade, a line a step, and what the student's tags mean. */
function about(student) {
  const steps = student.score === null ? student.steps.slice(0, 1) : student.steps;
  const last = steps.length > 1 || student.groups.length === 0 ? stepRows(steps) : [[student.score === null ? "The tests" : "Score", student.raw_score]];
  return element("div", "about", steps.length > 0 && sumList([...testRows(student.groups, student.deductions), ...last]),
                 student.flags.map(([label, meaning]) => element("p", "quiet message", element("strong", "", `${label}: `), meaning)),
                 student.errors.length > 0 && element("p", "quiet major", student.errors.join("; ")));
}

function scoreCell(student, name) {
  const button = Object.assign(element("button", "score", student.excused ? "excused" : student.score ?? "–"), {type: "button"});
  button.setAttribute("aria-expanded", "false");
  button.addEventListener("click", () => {
    const shown = name.querySelector(".about");
    if (shown) shown.remove();
    else name.append(about(student));
    button.setAttribute("aria-expanded", String(!shown));
  });
  return element("td", "number", button);
}

function studentRow(student) {
  const name = element("th", "", nameOf(student));
  name.scope = "row";
  for (const [label] of student.flags) name.append(" ", element("span", "tag warn", label));
  return element("tr", "", name, element("td", "minor quiet", student.id),
                 scoreCell(student, name),
                 element("td", "", verdictTag(student.verdict)), element("td", "minor quiet", student.language ?? ""),
                 element("td", "minor quiet", student.errors.join("; ")));
}

const table = new PagedList("#students", 25, studentRow);
const ORDERS = {
  name: (a, b) => collator.compare(a.name, b.name),
  id: (a, b) => collator.compare(a.id, b.id),
  score: (a, b) => (a.score ?? -1) - (b.score ?? -1),
  verdict: (a, b) => VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict),
  language: (a, b) => collator.compare(a.language ?? "", b.language ?? ""),
  errors: (a, b) => a.errors.length - b.errors.length,
};
const FILTERS = {
  band: (student, band) => student.counted !== null && Math.min(Math.floor(student.counted / 10), 10) === +band,
  verdict: (student, verdict) => student.verdict === verdict,
  mistake: (student, at) => student.mistakes.includes(+at),
  reason: (student, wanted) => student.deductions.some(([reason]) => reason === wanted),
};
// The browser keeps this with the page, so that Back finds the table as it was left.
const view = {sort: "name", sign: 1, search: "", filter: null, ...history.state};
let sorted = [];

function sortStudents() {
  find("[aria-sort]")?.removeAttribute("aria-sort");
  find(`[data-sort=${view.sort}]`).parentElement.setAttribute("aria-sort", view.sign > 0 ? "ascending" : "descending");
  sorted = [...students].sort((a, b) => view.sign * ORDERS[view.sort](a, b) || ORDERS.name(a, b));
}

function showStudents() {
  const {filter, search} = view;
  const matches = matcher(search);
  const shown = sorted.filter(student => (!filter || FILTERS[filter.kind](student, filter.value)) && matches(searchText(student)));
  table.show(shown);
  Object.assign(find("#filter"), {hidden: !filter, textContent: filter?.label ?? ""});
  const all = counted(students.length, "student");
  find("#found").textContent = shown.length === students.length ? all : `${shown.length.toLocaleString("en")} of ${all}`;
}

function sortBy({dataset}) {
  Object.assign(view, {sort: dataset.sort, sign: view.sort === dataset.sort ? -view.sign : 1});
  sortStudents();
  showStudents();
}

function filterBy(filter) {
  Object.assign(view, {filter, search: ""});
  find("#search").value = "";
  showStudents();
  find("#students").scrollIntoView();
  find(filter ? "#filter" : "#search").focus({preventScroll: true});
}

function onClick(selector, action) {
  for (const button of document.querySelectorAll(selector)) button.addEventListener("click", () => action(button));
}

onClick("[data-sort]", sortBy);
onClick("#filter", () => filterBy(null));
onClick("[data-band]", ({dataset}) => filterBy({kind: "band", value: dataset.band, label: dataset.label}));
onClick("#verdicts button", ({dataset}) => filterBy({kind: "verdict", value: dataset.verdict, label: dataset.verdict}));
onClick("[data-mistake]", ({dataset}) => filterBy({kind: "mistake", value: dataset.mistake, label: mistakes[dataset.mistake].title}));
onClick("[data-reason]", ({dataset}) => filterBy({kind: "reason", value: dataset.reason, label: dataset.reason}));
onClick("#all-mistakes", button => {
  for (const mistake of document.querySelectorAll("[data-folded]")) mistake.hidden = false;
  button.hidden = true;
  find("[data-folded] summary").focus();
});
find("#search").addEventListener("input", () => {
  view.search = find("#search").value;
  showStudents();
});
document.addEventListener("click", event => {
  if (!event.target.closest("a")) return;
  const open = [...document.querySelectorAll("details")].map(part => part.open);
  const lengths = PagedList.all.map(list => list.list.childElementCount);
  history.replaceState({...view, open, lengths, unfolded: find("#all-mistakes")?.hidden, scroll: scrollY}, "");
});
document.addEventListener("keydown", event => {
  if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target === find("#search")) return;
  event.preventDefault();
  find("#search").focus();
});

// Those without a grade come first, since they hold up the upload.
const toReview = students.filter(student => student.review.length > 0)
    .sort((a, b) => (a.score !== null) - (b.score !== null));
find("#review-count").textContent = toReview.length;
new PagedList("#review", 5, student => element(
    "li", "", nameOf(student), " ", student.score === null && !student.excused && element("span", "tag warn", "no grade"),
    ...student.review.map(reason => element("div", "quiet message", reason)))).show(toReview);

const settled = students.filter(student => student.settled.length > 0);
find("#settled").hidden = settled.length === 0;
find("#settled summary").textContent = `Settled for ${counted(settled.length, "student")}`;
new PagedList("#settled", 5, student => element(
    "li", "", nameOf(student), " ", element("span", "tag good", "settled"),
    student.settled.map(({text, reason}) => element("div", "quiet message", `${text} `, element("em", "", reason))))).show(settled);

function changedFile([file, ...lines]) {
  const code = element("code", "", ...lines.map(([mark, number, text, followsGap]) => {
    const line = element({removed: "del", added: "ins"}[mark] ?? "span", followsGap ? "line gap" : "line", text);
    line.dataset.line = number || "";
    return line;
  }));
  return element("div", "excerpt", element("div", "label", file), element("pre", "", code));
}

function repairItem(student) {
  const {diff, score, verdict} = student.repair;
  const gain = element("div", "gain", `${student.raw_score} → `, element("strong", "", score));
  // Its games are all right, so any worse verdict is a function's.
  const after = ["pass", "wrong-format"].includes(verdict) ? verdict : "right games, but a required function fails";
  const verdicts = element("div", "quiet", `${student.verdict} → ${after}`);
  return element("li", "", element("div", "", nameOf(student), gain, verdicts), element("div", "", ...diff.map(changedFile)));
}

const gainOf = student => student.repair.score - student.raw_score;
if (find("#repairs")) {
  new PagedList("#repairs", 5, repairItem).show(students.filter(student => student.repair).sort((a, b) => gainOf(b) - gainOf(a)));
}

new PagedList("#identical", 5, set => element(
    "li", "", element("div", "quiet", counted(set.length, "student")),
    ...set.slice(0, MOST_NAMES_IN_A_SET).flatMap((at, place) => [place > 0 ? ", " : "", nameOf(students[at])]),
    set.length > MOST_NAMES_IN_A_SET ? " and others; search the students for “identical”" : "")).show(identical);

new PagedList("#skipped", 5, ([what, why]) => element("li", "", what, " ", element("span", "quiet", why))).show([
  ...skipped.map(entry => [`${entry.download}: ${entry.name}`, entry.reason]),
  ...students.filter(student => student.passed_over.length > 0)
      .map(student => [student.name, student.passed_over.join("; ")]),
]);

find("#search").value = view.search;
sortStudents();
showStudents();
if (view.lengths) {
  if (view.unfolded) find("#all-mistakes")?.click();
  document.querySelectorAll("details").forEach((part, at) => (part.open = view.open[at]));
  PagedList.all.forEach((list, at) => {
    while (list.list.childElementCount < view.lengths[at] && !list.more.hidden) list.extend();
  });
  addEventListener("load", () => scrollTo(0, view.scroll));
}
