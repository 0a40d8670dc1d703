// The panel beside the code: points, how the grade adds up, and what has been decided.

/** Built once a student, so that a save never takes away what is being typed. */
function pointsField({name, most}, at) {
  const input = withAll(element("input", "number"), {type: "text", inputMode: "decimal", autocomplete: "off", ariaLabel: `Points for ${name}`});
  const {key} = store.student;
  let student = store.student;
  input.onfocus = () => {
    student = store.student?.key === key ? store.student : student;
    input.select();
  };
  input.oninput = () => input.classList.add("unsaved");
  input.onchange = () => {
    const typed = input.value;
    input.classList.remove("unsaved");
    input.ariaInvalid = "false";
    save(editOf(student, `points/${name}`, typed.trim() ? {points: typed, of: String(most)} : {})).catch(error => {
      withAll(input, {value: typed, ariaInvalid: "true"});
      showTrouble(new Error(`${student.name}: ${error.message}`));
    });
  };
  input.onkeydown = event => {
    if (event.key !== "Enter" && event.key !== "Escape") return;
    const next = event.key === "Enter" && document.querySelectorAll("#points input")[at + 1];
    (next || find("#view")).focus({preventScroll: !next});
  };
  return element("label", "item", element("span", "", name), input, element("span", "quiet", `/ ${most}`));
}

function drawPoints() {
  for (const [at, input] of document.querySelectorAll("#points input").entries()) {
    if (!input.classList.contains("unsaved") && input.ariaInvalid !== "true" && store.pending <= 1) {
      const points = String(store.student.items[at].points ?? "");
      if (input.value === points) continue;
      input.value = points;
      if (input === document.activeElement) input.select();
    }
  }
}

function decisionsMade() {
  const {student} = store;
  return ["grade", "lateness", "file"].filter(key => inForce(student.slots, key) && !student.slots[key].conflict).map(key => {
    const entry = inForce(student.slots, key);
    return element("li", "", entry.what, element("div", "quiet", `${signature(entry)}: ${entry.values.reason} `,
                                                 !entry.inFile && button("Take back", () => saveOrSay(editOf(student, key, {})), "link")));
  });
}

async function markReviewed({andGoOn}) {
  document.activeElement.blur();
  const next = neighbour(1);
  const {key} = store.student;
  if (!await closeDraft({keep: true})) return;
  await store.queue;
  const {student} = store;
  if (student?.key !== key) return;
  const refused = find("#points [aria-invalid=true]");
  if (refused) return refused.focus();
  const takesBack = student.progress === "reviewed" && !andGoOn;
  try {
    if (takesBack || student.progress !== "reviewed") await save(editOf(student, "reviewed", takesBack ? {} : {done: "yes"}));
    if (andGoOn && store.student?.key === key) location.hash = next ? `student/${next.key}` : "class";
  } catch (error) {
    showTrouble(error);
  }
}

function reviewedButton() {
  const {progress, slots} = store.student;
  if (progress !== "reviewed") return button("Mark reviewed, and go on", () => markReviewed({andGoOn: true}), "plain primary wide");
  return element("p", "", tag("reviewed", "good"), " ", element(
      "span", "quiet", signature(inForce(slots, "reviewed")), " ", button("Take back", () => markReviewed({andGoOn: false}), "link")));
}

function drawGrade() {
  const {student} = store;
  const {groups, deductions, steps, history, score, excused, tests} = student;
  const why = student.awaitsPoints ? "Every item needs its points." : "Settle what needs a look.";
  const wasOpen = name => find(`#${name}`)?.open ?? false;
  const folded = (id, summary, content) => withAll(element("details", "", element("summary", "quiet", summary), content), {id, open: wasOpen(id)});
  find("#total").replaceChildren(element(
      "div", "",
      score === null ? element("h2", "", excused ? "Excused" : "No grade yet") : element("p", "total", element("strong", "", score), " / 100"),
      score === null && !excused && element("p", "quiet", why),
      score !== null && steps.length > 1 && sumList(stepRows(steps)),
      tests !== null && folded("tests", `The tests: ${tests}`, sumList([...testRows(groups, deductions), ["The tests", tests]]))));
  drawPoints();
  find("#done").replaceChildren(reviewedButton());
  find("#repair > .actions")?.replaceChildren(
      inForce(student.slots, "grade")?.values.repair ? tag("accepted", "good") : button("Accept its score…", acceptRepair));
  find("#decisions").replaceChildren(element(
      "div", "", element("ul", "items", decisionsMade()),
      element("div", "actions", [["Set score", setScore], tests !== null && ["Adjust", adjust], ["Excuse", excuse], ["Extend", extend], ["Days late", setDaysLate]]
          .filter(Boolean).map(([text, act]) => keepsFocus(text, button(`${text}…`, act)))),
      history.length > 0 && folded("history", `History (${history.length})`, element("ul", "items quiet", history.toReversed().map(
          entry => element("li", "", `${signature(entry)}: ${entry.what}`, entry.values.reason && ` (${entry.values.reason})`)))),
      student.page && element("p", "quiet", withAll(link("What the student will see", `results/feedback/${encodeURIComponent(student.page)}.html`), {target: "_blank"}))));
}

function drawHeading() {
  const {name, id, section, verdict, late, submitted, graders, teammates, progress, key} = store.student;
  const shown = listed();
  const place = shown.findIndex(line => line.key === key);
  const go = (text, step) => keepsFocus(text, withAll(button(text, () => move(step)), {disabled: !neighbour(step)}));
  find("#heading").replaceChildren(
      element("div", "", element("h2", "name", name), element(
          "p", "quiet", verdictTag(verdict), " ", late && tag("late", "warn"), " ", progress === "changed" && tag("handed in again", "warn"), " ",
          [id !== name && id, section, submitted, graders.length > 0 && `for ${graders.join(" or ")}`,
           teammates.length > 0 && `with ${teammates.join(", ")}, who get the same comments and points`].filter(Boolean).join(" · "))),
      element("div", "actions pager", go("← Previous", -1), element("span", "quiet number", place < 0 ? "" : `${place + 1} of ${shown.length}`),
              button("Grade", () => find("#grade").scrollIntoView(), "plain to-grade"), go("Next →", 1)));
}

/** The code is drawn again only if it has changed, which keeps the scroll, an open game and a comment in hand. */
function drawStudent() {
  const {key, files, items, name, findings, repair} = store.student;
  const view = find("#view");
  const work = JSON.stringify([key, files, name, items.map(item => [item.name, item.most]), findings.map(finding => finding.message), repair?.score]);
  const part = (id, tagName = "div", className = "") => withAll(element(tagName, className), {id});
  if (view.dataset.work !== work) {
    view.dataset.work = work;
    view.replaceChildren(part("heading", "header"), element(
        "div", "columns", element("div", "", part("concerns", "section", "card"), part("work")),
        card("grade", "", part("total"), withAll(element("div", "", items.map(pointsField)), {id: "points"}), part("done"), part("decisions"))));
    drawWork();
    if (draft) {
      // What was being written on other files is kept, as a comment on the whole program.
      Object.assign(draft, {student: store.student, file: -1, line: 0});
      notesAt(-1, 0).append(draft.editor);
    }
  }
  keepingFocus(() => [drawHeading, drawConcerns, drawGrade, drawComments].forEach(draw => draw()));
  view.dataset.student = key;
  document.title = `${name}: review`;
}
