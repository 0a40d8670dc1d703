// The dashboard's lists. Students' text only ever enters the page as text nodes.
(() => {
  "use strict";
  const find = selector => document.querySelector(selector);
  const {students, mistakes, identical, skipped} = JSON.parse(find("#data").textContent);
  const VERDICTS = [...document.querySelectorAll("#verdicts button")].map(button => button.dataset.verdict);
  const MOST_NAMES_IN_A_SET = 30;
  const collator = new Intl.Collator(undefined, {numeric: true, sensitivity: "base"});
  const fold = text => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

  function element(tag, className, ...children) {
    const made = document.createElement(tag);
    if (className) made.className = className;
    made.append(...children);
    return made;
  }

  function nameOf(student) {
    if (!student.feedback) return student.name;
    const link = element("a", "", student.name);
    link.href = student.feedback.split("/").map(encodeURIComponent).join("/");
    return link;
  }

  /** Builds a section's items a page at a time. */
  class PagedList {
    constructor(section, pageSize, build) {
      Object.assign(this, {list: find(`${section} .list`), more: find(`${section} .more`), pageSize, build});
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
      student.identical && ["identical", "Someone else handed in the same bytes"],
      student.repair && ["small fix", `A small fix would score ${student.repair.score}`],
      student.late && ["late", `${student.late_penalty} points off`],
      student.override && ["override", student.override],
    ].filter(Boolean);
  }

  function searchText(student) {
    student.text ??= fold([student.name, student.id, student.email, student.verdict, student.language,
                           ...student.mistakes.map(at => mistakes[at].title),
                           ...student.flags.map(([label]) => label)].join("\n"));
    return student.text;
  }

  /** From the groups' points to the grade, a line a step. */
  function arithmetic(student) {
    const lines = [
      ...student.groups.map(([name, score, most]) => [name, `${score} / ${most}`]),
      ...student.deductions.map(({reason, points}) => [reason, `−${points}`]),
      student.score !== student.raw_score && student.raw_score !== null && ["From the tests", student.raw_score],
      student.late_penalty > 0 && ["Late", `−${student.late_penalty}`],
      student.adjustment !== 0 && ["Override", `${student.adjustment > 0 ? "+" : "−"}${Math.abs(student.adjustment)}`],
      ["Score", student.score],
    ].filter(Boolean);
    return element("ul", "arithmetic", ...lines.map(
        ([what, points]) => element("li", "", element("span", "", what), element("span", "number", points))));
  }

  function scoreCell(student, name) {
    if (student.excused || student.score === null || student.groups.length === 0) {
      return element("td", "number", student.excused ? "excused" : student.score ?? "–");
    }
    const button = Object.assign(element("button", "score", student.score), {type: "button", title: "How it adds up"});
    button.setAttribute("aria-expanded", "false");
    button.addEventListener("click", () => {
      const shown = name.querySelector(".arithmetic");
      if (shown) shown.remove();
      else name.append(arithmetic(student));
      button.setAttribute("aria-expanded", String(!shown));
    });
    return element("td", "number", button);
  }

  function studentRow(student) {
    const name = element("th", "", nameOf(student));
    name.scope = "row";
    for (const [label, reason] of student.flags) {
      name.append(" ", Object.assign(element("span", "tag warn", label), {title: reason}));
    }
    const verdict = element("span", "tag", student.verdict);
    verdict.dataset.verdict = student.verdict;
    return element("tr", "", name, element("td", "minor quiet", student.id),
                   scoreCell(student, name),
                   element("td", "", verdict), element("td", "minor quiet", student.language ?? ""),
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
  let sorted = students;
  let filter = null;

  function showStudents() {
    const words = fold(find("#search").value).split(/\s+/).filter(Boolean);
    const shown = sorted.filter(student => (!filter || filter(student)) &&
                                           words.every(word => searchText(student).includes(word)));
    table.show(shown);
    const all = counted(students.length, "student");
    find("#found").textContent = shown.length === students.length ? all : `${shown.length.toLocaleString("en")} of ${all}`;
  }

  function sortBy(button) {
    const header = button.parentElement;
    const sign = header.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    find("[aria-sort]")?.removeAttribute("aria-sort");
    header.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    const order = ORDERS[button.dataset.sort];
    sorted = [...sorted].sort((a, b) => sign * order(a, b));
    showStudents();
  }

  function filterBy(label, test) {
    filter = test;
    find("#search").value = "";
    Object.assign(find("#filter"), {hidden: !test, textContent: label});
    showStudents();
    find("#students").scrollIntoView();
    find(test ? "#filter" : "#search").focus({preventScroll: true});
  }

  function onClick(selector, action) {
    for (const button of document.querySelectorAll(selector)) button.addEventListener("click", () => action(button));
  }

  const hasGrade = student => student.score !== null && (student.language || student.override);
  onClick("[data-sort]", sortBy);
  onClick("#filter", () => filterBy("", null));
  onClick("[data-band]", ({dataset}) => filterBy(
      dataset.label, student => hasGrade(student) && Math.min(Math.floor(student.score / 10), 10) === +dataset.band));
  onClick("#verdicts button", ({dataset}) => filterBy(dataset.verdict, student => student.verdict === dataset.verdict));
  onClick("[data-mistake]", ({dataset}) => filterBy(
      mistakes[dataset.mistake].title, student => student.mistakes.includes(+dataset.mistake)));
  onClick("[data-reason]", ({dataset}) => filterBy(
      dataset.reason, student => student.deductions.some(({reason}) => reason === dataset.reason)));
  onClick("#all-mistakes", button => {
    for (const mistake of document.querySelectorAll("[data-folded]")) mistake.hidden = false;
    button.hidden = true;
    find("[data-folded] summary").focus();
  });
  find("#search").addEventListener("input", showStudents);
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
      "li", "", nameOf(student), " ", student.score === null && !student.excused ? element("span", "tag warn", "no grade") : "",
      ...student.review.map(reason => element("div", "quiet message", reason)))).show(toReview);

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

  sortBy(find("[data-sort=name]"));
})();
