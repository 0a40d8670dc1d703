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
let whose = sessionStorage.getItem("whose") ?? "";

const isWhose = line => !whose || (whose === "nobody" ? line.graders.length === 0 : line.graders.includes(whose.slice("for ".length)));

function listed() {
  const matches = matcher(find("#search").value);
  const isWhich = FILTERS[find("#which").value];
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

function nameItem(line) {
  const [mark, meaning] = line.looks > 0 ? ["!", "needs a look"] : line.progress === "reviewed" ? ["✓", "reviewed"] : ["", "not reviewed"];
  const state = withAll(element("span", line.looks > 0 ? "state look" : "state", mark), {role: "img", ariaLabel: meaning});
  return element("li", "", keepsFocus(line.key, link([state, element("span", "", line.name), element("span", "quiet number", line.excused ? "EX" : scoreText(line))],
                                                     `#student/${line.key}`)));
}

function drawList() {
  const own = ordered.filter(isWhose);
  const done = own.filter(line => line.progress === "reviewed").length;
  find("#progress").replaceChildren(element("p", "quiet", `${done} of ${own.length} reviewed`), meter(done, own.length));
  keepingFocus(() => find("#names").replaceChildren(...listed().map(nameItem)));
  markCurrent();
}

function setFilters(filters) {
  whose = filters.whose;
  for (const [name, value] of Object.entries(filters)) {
    find(`#${name}`).value = value;
    sessionStorage.setItem(name, value);
  }
  drawList();
  if (store.student) drawHeading();
}

function takeCourse() {
  const {students, mistakes, namesHidden} = store.course;
  for (const line of students) {
    line.text = fold([line.name, line.id, line.section, line.verdict, ...line.mistakes.map(at => mistakes[at].title)].join("\n"));
  }
  ordered = namesHidden ? students : students.toSorted((a, b) => collator.compare(a.name, b.name));
  const choices = [option("", "Everyone"), ...allGraders().map(name => option(`for ${name}`, `For ${name}`)), option("nobody", "For nobody")];
  if (!choices.some(choice => choice.value === whose)) whose = "";
  find("#whose").replaceChildren(...choices);
  find("#whose").value = whose;
  find("#to-dashboard").hidden = namesHidden;
  drawList();
}
