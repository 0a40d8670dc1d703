// The class as a whole: progress, who reviews whom, and the mistakes that students share.
const allGraders = () => [...new Set(store.course.students.flatMap(line => line.graders))].sort(collator.compare);

/** Gives each group, largest first, to whoever has the fewest students so far. */
function deal(groups, loads) {
  const dealt = new Map();
  for (const [name, lines] of [...groups].sort((a, b) => b[1].length - a[1].length)) {
    const [grader, load] = [...loads].reduce((least, one) => (one[1] < least[1] ? one : least));
    loads.set(grader, load + lines.length);
    dealt.set(name, grader);
  }
  return dealt;
}

function grouped(lines, nameOf) {
  const groups = new Map();
  for (const line of lines) groups.set(nameOf(line), [...groups.get(nameOf(line)) ?? [], line]);
  return groups;
}

function splitClass() {
  // In the order of their keys, so that two people who split their own copies get the same.
  const students = store.course.students.toSorted((a, b) => (a.key < b.key ? -1 : 1));
  const sections = grouped(students, line => line.section);
  const hasSections = [...sections.keys()].some(Boolean);
  const names = field("Who reviews", "names", {value: allGraders().join(", "), hint: "Names, with commas between."});
  const graders = () => [...new Set(names.querySelector("input").value.split(",").map(name => name.trim()).filter(Boolean))].sort(collator.compare);
  const how = withAll(element("select", "", option("evenly", "Evenly"), withAll(option("section", "By section"), {disabled: !hasSections}),
                              allGraders().length > 0 && option("rest", "Evenly, only those who have nobody")), {name: "how"});
  const choices = element("div", "sections");
  const showSections = () => {
    const dealt = graders().length > 0 && how.value === "section" ? deal(sections, new Map(graders().map(name => [name, 0]))) : new Map();
    choices.replaceChildren(...[...dealt].sort((a, b) => collator.compare(a[0], b[0])).map(([section, grader]) => element(
        "label", "side", `${section || "No section"} (${sections.get(section).length})`,
        withAll(element("select", "", graders().map(name => option(name))), {name: `section ${section}`, value: grader}))));
  };
  names.oninput = how.onchange = showSections;
  openDialog({
    title: "Split the class", action: "Split",
    body: [names, element("label", "field", element("span", "label", "How"), how), choices,
           !hasSections && explain("For sections, start “fourcheck review” with --roster and your gradebook.")],
    submit: values => {
      if (graders().length === 0) throw new Error("Give at least one name.");
      const stays = line => line.graders.length === 1 && values.how !== "section" &&
          (values.how === "rest" || (line.progress === "reviewed" && graders().includes(line.graders[0])));
      const teamOf = line => line.team || line.key;
      const moving = students.filter(line => !stays(line));
      const loads = new Map(graders().map(name => [name, students.filter(line => stays(line) && line.graders[0] === name).length]));
      const dealt = deal(grouped(moving, teamOf), loads);
      return moving.length > 0 && save(...moving.map(line => graderEdit(
          line, values.how === "section" ? values[`section ${line.section}`] : dealt.get(teamOf(line)))));
    },
  });
}

function openFiltered(wanted) {
  setFilters({whose: "", which: "all", search: "", ...wanted});
  const [first] = listed();
  if (first) location.hash = `student/${first.key}`;
}

function progressRow(name, whose, lines) {
  const done = lines.filter(line => line.progress === "reviewed").length;
  return button([element("span", "", name), meter(done, lines.length), element("span", "number", `${done} of ${lines.length}`)],
                () => openFiltered({whose, which: done < lines.length ? "todo" : "all"}), "tally");
}

function mistakeRow({key, title, count, costs}) {
  const {slots} = store.course;
  const [said, given] = [`mistake-comment/${key}`, `mistake-points/${key}`];
  const points = inForce(slots, given)?.values.points;
  return element("li", "side", element(
      "div", "", title, " ", !costs && tag("costs nothing"), " ", points && tag(`${points > 0 ? "+" : ""}${points} points`, "good"), " ",
      (slots[said]?.conflict || slots[given]?.conflict) && tag("conflict", "warn"),
      inForce(slots, said) && element("p", "comment message", inForce(slots, said).values.text)),
  element("div", "actions", button(counted(count, "student"), () => openFiltered({which: `with ${key}`}), "link"),
          keepsFocus(key, button("Act on all…", () => actOnMistake(key)))));
}

function drawOverview() {
  const {students, mistakes, notices, namesHidden, folder, similar} = store.course;
  const figure = (label, which) => element("div", "card", element("dt", "", label), element(
      "dd", "", withAll(button(students.filter(FILTERS[which]).length, () => openFiltered({which}), "link"), {id: `count-${which}`})));
  const nobodys = students.filter(line => line.graders.length === 0);
  const torn = students.filter(line => line.graders.length > 1).length;
  const hide = keepsFocus("hide", withAll(element("input", ""), {
    type: "checkbox", id: "hide-names", checked: namesHidden, onchange: () => saveOrSay(classEdit("hide-names", hide.checked ? {hidden: "yes"} : {})),
  }));
  const view = find("#view");
  delete view.dataset.work;
  delete view.dataset.student;
  keepingFocus(() => view.replaceChildren(element(
      "div", "overview",
      notices.map(notice => element("p", "card notice", notice)),
      element("dl", "figures", figure("Not reviewed", "todo"), figure("Need a look", "look"), figure("Points missing", "points"),
              figure("Handed in again", "changed"), figure("Conflicts", "conflict")),
      card("graders", "Who reviews whom",
           allGraders().map(name => progressRow(name, `for ${name}`, students.filter(line => line.graders.includes(name)))),
           nobodys.length > 0 && progressRow(nobodys.length < students.length ? "Nobody yet" : "Everyone", "nobody", nobodys),
           torn > 0 && element("p", "problem", `Two splits conflict for ${counted(torn, "student")}, who are listed under both names. Split again to settle it.`),
           element("div", "actions", keepsFocus("split", button("Split the class…", splitClass)),
                   element("label", "", hide, " Hide names ", element("span", "quiet", "for everyone who reviews this folder")))),
      card("shared", ["Shared mistakes ", element("span", "quiet", "Comment or change points once, for everyone who has one.")],
           mistakes.length === 0 && explain("No mistakes were found."),
           element("ul", "items", mistakes.toSorted((a, b) => b.costs - a.costs || b.count - a.count).map(mistakeRow))),
      card("similar", "Similar programs", similar === null ? explain(`To look for them, run: fourcheck similar ${folder}`)
        : namesHidden ? explain("Show names to read the pairs.")
        : link(similar, "results/similar.html")),
      card("finish", "When you are done", explain("Export the grades and the feedback. Each command lists whoever is still open."),
           element("pre", "", element("code", "", element("span", "line", `fourcheck export ${folder} --to canvas --roster Grades.csv -o upload.csv`),
                                      element("span", "line", `fourcheck export ${folder} --feedback -o feedback.zip`)))))));
  document.title = `${find("h1").textContent}: review`;
}
