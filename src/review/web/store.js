// Talking to the server, which works out every grade. The page only shows what it is sent.
const store = {
  course: null,
  student: null,  // The one on show, in full.
  who: localStorage.getItem("fourcheck-who") ?? "",
  pending: 0,
  queue: Promise.resolve(),
};

const announce = name => document.dispatchEvent(new Event(name));

async function ask(path, body) {
  const options = body && {method: "POST", headers: {"Content-Type": "application/json"}, body: JSON.stringify(body)};
  const response = await fetch(path, options).catch(() => {
    throw new Error("fourcheck does not answer, so nothing more can be saved. Run “fourcheck review” again, and open its new address.");
  });
  const isJson = response.headers.get("Content-Type") === "application/json";
  const answer = isJson ? await response.json() : {error: await response.text() || response.statusText};
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

function showTrouble(error) {
  find("#trouble .message").textContent = error.message;
  find("#trouble").hidden = false;
}

async function loadCourse() {
  store.course = await ask("class");
  announce("course");
}

/** A later student may have been asked for by the time that this one comes. */
async function reloadStudent() {
  const shown = store.student;
  const student = shown && await ask(`student/${shown.key}`);
  if (!shown || store.student !== shown || JSON.stringify(student) === JSON.stringify(shown)) return;
  store.student = student;
  announce("student");
}

// An edit replaces only what its author has seen, so what someone else did meanwhile becomes a conflict.
const editOf = (student, key, values) => ({
  student: student.key, key, values, files: ["file", "lateness"].includes(key) ? student.submission : student.files,
  replaces: student.slots[key]?.ids ?? [],
});
const classEdit = (key, values) => ({student: "", key, values, replaces: store.course.slots[key]?.ids ?? []});
const graderEdit = (line, name) => ({student: line.key, key: "grader", values: name ? {name} : {}, replaces: line.graderIds});

const ownChanges = new Map();

/** Saves in the order asked. Rejects, with words for the user, if it was not saved. */
function save(...edits) {
  const slotOf = edit => `${edit.student} ${edit.key}`;
  store.pending++;
  find("#status").textContent = "Saving…";
  const saved = store.queue.then(async () => {
    for (const edit of edits) edit.replaces = [...new Set([...edit.replaces, ...ownChanges.get(slotOf(edit)) ?? []])];
    const {id} = await ask("change", {who: store.who, edits});
    for (const edit of edits) ownChanges.set(slotOf(edit), [id]);
  });
  const settled = saved.then(() => "Saved", () => "Not saved").then(async status => {
    await Promise.all([loadCourse(), reloadStudent()]).catch(showTrouble);
    if (--store.pending === 0) find("#status").textContent = status;
  });
  store.queue = settled;
  return saved.then(() => settled);
}

const saveOrSay = (...edits) => save(...edits).catch(showTrouble);

/** The newest entry in force, or undefined. */
const inForce = (slots, key) => slots[key]?.entries.findLast(entry => Object.keys(entry.values).length > 0);
