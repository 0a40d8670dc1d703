// Which view is on show, and the keys.
const LOOK_FOR_OTHERS_MS = 20000;
let shownHash = location.hash;

async function route() {
  const {hash} = location;
  // Leaving saves what was typed.
  if (document.activeElement.closest("#points")) document.activeElement.blur();
  if (!await closeDraft({keep: true})) return history.replaceState(null, "", shownHash);
  const key = hash.match(/^#student\/(\w+)$/)?.[1];
  const student = key ? await ask(`student/${key}`) : null;
  if (location.hash !== hash) return;
  shownHash = hash;
  store.student = student;
  showList(false);
  (student ? drawStudent : drawOverview)();
  markCurrent();
  scrollTo(0, 0);
  if (!document.activeElement.closest("#heading, dialog")) find("#view").focus({preventScroll: true});
}

function showList(isShown) {
  document.body.classList.toggle("listing-students", isShown);
  find("#toggle-list").ariaExpanded = String(isShown);
}

function askWho() {
  const known = allGraders();
  openDialog({
    title: "Who is reviewing?", action: "Start", canCancel: Boolean(store.who),
    body: field("Your name", "who", {value: store.who, hint: `It is saved with each change.${known.length > 0 ? ` The class is split among ${known.join(", ")}.` : ""}`}),
    submit: ({who}) => {
      if (!who.trim()) throw new Error("Give your name.");
      store.who = known.find(name => fold(name) === fold(who.trim())) ?? who.trim();
      localStorage.setItem("fourcheck-who", store.who);
      find("#who").textContent = store.who;
      if (known.includes(store.who)) setFilters({whose: `for ${store.who}`});
    },
  });
}

const KEYS_ANYWHERE = {
  j: () => move(1), ArrowRight: () => move(1), k: () => move(-1), ArrowLeft: () => move(-1),
  "?": () => find("#keys").showModal(),
  "/": () => {
    showList(true);
    find("#search").focus();
  },
};
const KEYS_ON_A_STUDENT = {
  r: () => markReviewed({andGoOn: true}),
  p: () => find("#points input")?.focus(),
  l: () => (find(".row.fault > button") ?? find(".row > button"))?.focus(),
  c: () => openDraft({}),
  g: showNextGame,
};

function onKey(event) {
  const isTaken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || find("dialog[open]") ||
      event.target.closest("input[type=text], input[type=search], textarea, select, .editor") ||
      (event.key.startsWith("Arrow") && event.target.closest(".fcv"));
  // A key must not act on the student who is about to leave the screen, nor mark a row of them by being held.
  const isSettled = store.student && location.hash === shownHash && !event.repeat;
  const act = !isTaken && (KEYS_ANYWHERE[event.key] ?? (isSettled && KEYS_ON_A_STUDENT[event.key]));
  if (!act) return;
  event.preventDefault();
  act();
}

const hasUnsavedWork = () => store.pending > 0 || find("#points .unsaved") || (draft && draft.box.value !== draft.box.defaultValue);

function lookForOthers() {
  if (document.hidden || store.pending > 0 || find("dialog[open]")) return;
  Promise.all([loadCourse(), reloadStudent()]).then(() => find("#trouble").dataset.lost && dismissTrouble(), error => {
    showTrouble(error);
    find("#trouble").dataset.lost = "yes";
  });
}

function dismissTrouble() {
  find("#trouble").hidden = true;
  delete find("#trouble").dataset.lost;
}

async function start() {
  for (const name of Object.keys(filters)) find(`#${name}`).oninput = event => setFilters({[name]: event.target.value});
  find("#search").addEventListener("keydown", event => event.key === "Enter" && find("#names a")?.click());
  find("#names").onclick = () => showList(false);
  find("#toggle-list").onclick = () => showList(find("#toggle-list").ariaExpanded !== "true");
  find("#show-keys").onclick = KEYS_ANYWHERE["?"];
  find("#trouble button").onclick = dismissTrouble;
  withAll(find("#who"), {onclick: askWho, textContent: store.who});
  document.addEventListener("course", takeCourse);
  await loadCourse();

  document.addEventListener("course", () => !store.student && drawOverview());
  document.addEventListener("student", drawStudent);
  document.addEventListener("keydown", onKey);
  addEventListener("hashchange", () => route().catch(showTrouble));
  addEventListener("beforeunload", event => hasUnsavedWork() && event.preventDefault());
  addEventListener("focus", lookForOthers);
  setInterval(lookForOthers, LOOK_FOR_OTHERS_MS);
  if (!store.who) askWho();
  await route();
}

start().catch(showTrouble);
