// Decisions that change a grade, each with its reason, and what needs a look.
function decide({title, key, fields, fixed = {}, action, isOwn = key !== "file"}) {
  const {student} = store;
  const alone = isOwn && student.teammates.length > 0 && explain(`This is for ${student.name} alone, and not for the team.`);
  openDialog({title, action, body: [alone, fields, reasonField()], submit: values => save(editOf(student, key, {...fixed, ...values}))});
}

const explain = text => element("p", "quiet", text);

function replacing(key) {
  const entry = inForce(store.student.slots, key);
  return entry && explain(`This takes the place of: ${entry.what}.`);
}

const setScore = () => decide({title: "Set the score", key: "grade", fields: [
  replacing("grade"), field("Final score, out of 100", "score", {hint: "It replaces the tests, hand-graded points and any late penalty."})]});
const adjust = () => decide({title: "Add or take off points", key: "grade", fields: [
  replacing("grade"), field("Points, such as 5 or -10", "adjust", {hint: "They are counted last, after any late penalty."})]});
const excuse = () => decide({title: "Excuse this student", key: "grade", action: "Excuse", fixed: {score: "excused"}, fields: replacing("grade")});
const extend = () => decide({title: "Give an extension", key: "lateness", fields: [
  replacing("lateness"), explain(store.course.latePolicy),
  field("Extension", "extension", {hint: "A number of days, a new due date such as 2031-03-06, or “waive”."})]});
const setDaysLate = () => decide({title: "Say how late it is", key: "lateness", fields: [
  replacing("lateness"), explain(store.course.latePolicy), field("Days late", "days_late", {hint: "0 if it was on time."})]});
const acceptRepair = () => decide({title: "Accept the small fix", key: "grade", action: "Accept", isOwn: false, fields: [
  store.student.teammates.length > 0 && explain("Teammates get it too, unless they have a score, an adjustment or a fix of their own."),
  replacing("grade"), field("Penalty", "repair", {hint: `Points off the fixed program's ${store.student.repair.score}. As handed in, it has ${store.student.tests}.`})]});
const letStand = concern => decide({title: "Let it stand", key: `stands/${concern.key}`, action: "Let it stand", fields: [
  explain(concern.text), store.student.verdict === "missing" && explain("The 0 will then be exported.")]});

function actOnMistake(title) {
  const {slots, mistakes} = store.course;
  const [said, given] = [`mistake-comment/${title}`, `mistake-points/${title}`];
  const before = {text: "", points: "", reason: "", ...inForce(slots, said)?.values, ...inForce(slots, given)?.values};
  const count = mistakes.find(mistake => mistake.key === title)?.count ?? 0;
  const [commentEdit, pointsEdit] = [classEdit(said, {}), classEdit(given, {})];
  openDialog({
    title,
    body: [
      explain(`This is for everyone who has this mistake, now ${counted(count, "student")}, and follows them through a regrade.`),
      field("Comment", "text", {value: before.text, required: false, long: true}),
      field("Change of points, such as 3 or -2", "points", {value: before.points, required: false, hint: "It changes the tests' score, within 0 to 100."}),
      field("Reason for the change", "reason", {value: before.reason, required: false, hint: "Only staff see it."}),
    ],
    submit: ({text, points, reason}) => {
      const edits = [
        (text !== before.text || slots[said]?.conflict) && {...commentEdit, values: text.trim() ? {text} : {}},
        (points !== before.points || reason !== before.reason || slots[given]?.conflict) &&
            {...pointsEdit, values: points.trim() ? {points, reason} : {}},
      ].filter(Boolean);
      return edits.length > 0 && save(...edits);
    },
  });
}

/** The edit that keeps one side of a conflict. */
function keepSide(key, {values, path}) {
  const {student} = store;
  if (key.startsWith("mistake-")) return classEdit(key, values);
  if (Object.keys(values).length === 0) return editOf(student, key, {});
  if (key === "file") return editOf(student, key, {...values, candidate: String(student.candidates.findIndex(one => one.path === path))});
  const comment = student.comments.find(one => one.key === key);
  return editOf(student, key, comment ? {...values, file: String(comment.file), line: String(comment.line)} : values);
}

function conflictItem(key) {
  const {student, course} = store;
  const {entries} = (key.startsWith("mistake-") ? course.slots : student.slots)[key] ?? {entries: []};
  const isWithFile = entries.some(entry => entry.inFile);
  const keep = entry => saveOrSay(entry.inFile ? editOf(student, key, {}) : keepSide(key, entry));
  return element("li", "conflict", element("strong", "", "Two decisions conflict."), entries.map(entry => element(
      "div", "side",
      element("div", "", entry.what, element("div", "quiet", signature(entry), entry.values.reason && `: ${entry.values.reason}`)),
      isWithFile && !entry.inFile ? explain("To keep this, delete the file's row.") : button("Keep this", () => keep(entry)))));
}

function concernItem(concern) {
  if (concern.conflict) return conflictItem(concern.conflict);
  const stands = `stands/${concern.key}`;
  if (!concern.settledBy) {
    return element("li", "", element("p", "message", concern.text), concern.canStand && button("Let it stand…", () => letStand(concern)));
  }
  return element("li", "quiet", tag("settled", "good"), ` ${concern.text} `, element("em", "", concern.settledBy), " ",
                 inForce(store.student.slots, stands) && button("Open again", () => saveOrSay(editOf(store.student, stands, {})), "link"));
}

function candidateItem({path, score, verdict, chosen, sources}, at) {
  if (!path) return null;
  const choose = () => at === 0 ? saveOrSay(editOf(store.student, "file", {}))
    : decide({title: `Grade ${path}`, key: "file", action: "Grade this file", fixed: {candidate: String(at)}, fields: []});
  const code = element("details", "", element("summary", "quiet", "Read it"), sources.map(({text}) => element(
      "pre", "", element("code", "", linesOf(text).map(line => element("span", "line", line))))));
  return element("li", "candidate", element(
      "div", "side", element("div", "", element("strong", "", path), " ", verdictTag(verdict), ` ${score ?? "no score"}`),
      chosen ? tag("graded", "good") : button("Grade this file…", choose)), !chosen && code);
}

function drawConcerns() {
  const {concerns, candidates, looks} = store.student;
  const isChosen = candidates.some(({chosen}, at) => chosen && at > 0);
  const box = find("#concerns");
  box.hidden = concerns.length + candidates.length === 0;
  box.classList.toggle("notice", looks > 0);
  box.replaceChildren(element("div", "",
      element("h2", "", looks > 0 ? "Needs a look" : "Settled"),
      element("ul", "items", concerns.map(concernItem), !isChosen && candidates.map(candidateItem)),
      isChosen && element("details", "", element("summary", "", `Graded ${candidates.find(({chosen}) => chosen).path}, of several files`),
                          element("ul", "items", candidates.map(candidateItem)))));
}
