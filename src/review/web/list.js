// The list of students, which also sets the order of next and previous.
const FILTERS = {
  all: () => true,
  todo: line => line.progress !== "reviewed",
  look: line => line.looks > 0,
  points: line => line.awaitsPoints,
  changed: line => line.progress === "changed",
  conflict: line => line.conflict,
};
let ordered = [];
const filters = {whose: "", which: "all", search: "", ...JSON.parse(sessionStorage.getItem("filters"))};

const isWhose = ({graders}) => !filters.whose ||
    (filters.whose === "nobody" ? graders.length === 0 : graders.some(name => filters.whose === `for ${name}`));

function listed() {
  const matches = matcher(filters.search);
  const isWhich = FILTERS[filters.which] ?? (line => line.mistakes.some(at => filters.which === `with ${store.course.mistakes[at].key}`));
  return ordered.filter(line => isWhose(line) && isWhich(line) && matches(line.text));
}

/** It goes by the whole order, since the student on show may just have dropped out of the list. */
function neighbour(step) {
  const shown = new Set(listed());
  const here = ordered.findIndex(line => `#student/${line.key}` === location.hash);
  return (step > 0 ? ordered.slice(here + 1) : ordered.slice(0, Math.max(here, 0)).reverse()).find(line => shown.has(line));
}

function move(step) {
  const next = neighbour(step);
  if (next) location.hash = `student/${next.key}`;
}

function markCurrent() {
  find("#names [aria-current]")?.removeAttribute("aria-current");
  const current = store.student && find(`#names [href="#student/${store.student.key}"]`);
  if (!current) return;
  current.setAttribute("aria-current", "true");
  const names = find("#names");
  const top = current.parentElement.offsetTop;
  names.scrollTop = Math.max(Math.min(names.scrollTop, top), top + 2 * current.offsetHeight - names.clientHeight);
}

/** The tests' score stands in brackets until there is a grade. */
const listedScore = ({excused, score, tests}) => (excused ? "EX" : score ?? (tests === null ? "–" : `(${tests})`));

function nameItem(line) {
  const [mark, meaning] = line.looks > 0 ? ["!", "needs a look"] : line.progress === "reviewed" ? ["✓", "reviewed"] : ["", "not reviewed"];
  const state = withAll(element("span", line.looks > 0 ? "state look" : "state", mark), {role: "img", ariaLabel: meaning});
  return element("li", "", keepsFocus(line.key, link([state, element("span", "", line.name), element("span", "quiet number", listedScore(line))],
                                                     `#student/${line.key}`)));
}

function drawList() {
  const own = ordered.filter(isWhose);
  const done = own.filter(line => line.progress === "reviewed").length;
  find("#progress").replaceChildren(element("p", "quiet", `${done} of ${own.length} reviewed`), meter(done, own.length));
  keepingFocus(() => find("#names").replaceChildren(...listed().map(nameItem)));
  markCurrent();
}

function setFilters(changes) {
  sessionStorage.setItem("filters", JSON.stringify(Object.assign(filters, changes)));
  for (const [name, value] of Object.entries(filters)) {
    const control = find(`#${name}`);
    if (control.value !== value) control.value = value;
    // The choice may be gone since.
    if (control.selectedIndex < 0) filters[name] = control.value = control.options[0].value;
  }
  drawList();
  if (store.student) keepingFocus(drawHeading);
}

function takeCourse() {
  const {students, mistakes, namesHidden} = store.course;
  for (const line of students) {
    line.text = fold([line.name, line.id, line.section, line.verdict, ...line.mistakes.map(at => mistakes[at].title)].join("\n"));
  }
  ordered = namesHidden ? students : students.toSorted((a, b) => collator.compare(a.name, b.name));
  const choices = [option("", "Everyone"), ...allGraders().map(name => option(`for ${name}`, `For ${name}`)), option("nobody", "For nobody")];
  find("#whose").replaceChildren(...choices);
  find("#which optgroup").replaceChildren(...mistakes.map(({key}) => option(`with ${key}`, key)));
  find("#to-dashboard").hidden = namesHidden;
  setFilters({});
}
