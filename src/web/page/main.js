// Joins the parts of the page, and does one thing at a time.
const SLOW_SECONDS = 1;

function startPage() {
  const settings = find("#checker").dataset;
  const status = find("#status");
  const progress = find("#progress");
  const editor = new Editor(settings.file);
  const results = new Results(editor);
  const stages = {runs: status.dataset.runs, calls: "Testing your functions", causes: "Looking for causes", lines: "Finding the lines at fault"};
  let task = null;
  let firstFinding = "";

  /** A screen reader says each change. */
  function say(text) {
    if (status.textContent !== text) status.textContent = text;
  }

  const engine = new Engine(Number(settings.patience), ({busy, early, stage, runs, of}) => {
    if (busy > SLOW_SECONDS) say("Your program is taking long without asking for input. It may be in an endless loop.");
    if (early) firstFinding = `Found: ${results.showFirstFinding(early)}. `;
    if (!stage) return;
    say(`${firstFinding}${stages[stage]}…`);
    find("#count").textContent = stage === "runs" ? `${runs.toLocaleString("en")} of ${of.toLocaleString("en")}` : "";
    if (stage === "runs") progress.value = runs / of;
    else progress.removeAttribute("value");
  });

  function showProblem(text, isBrowsersFault) {
    find("#problem").replaceChildren(element("div", "card notice", element("h2", "", "Not checked"), element("p", "message", text)));
    if (isBrowsersFault) find("#other-ways").open = true;
    say("Not checked.");
    reveal();
  }

  /** On a narrow screen the results lie below the editor. */
  function reveal() {
    const top = find("#outcome").getBoundingClientRect().top;
    if (top < 0 || top > innerHeight / 2) find("#outcome").scrollIntoView();
  }

  function showBusy(isBusy) {
    if (document.activeElement === find("#stop")) find("#check").focus();
    find("#stop").hidden = progress.hidden = !isBusy;
    find("#check").setAttribute("aria-disabled", isBusy);
    find("#count").textContent = firstFinding = "";
    progress.removeAttribute("value");
  }

  /** Resolves to what `work` does, or to nothing if it is stopped or fails. What was going on is stopped first. */
  async function exclusively(work) {
    while (task) {
      engine.stop();
      await task;
    }
    find("#problem").replaceChildren();
    showBusy(true);
    task = work().catch(error => error instanceof Stopped ? say("Stopped.") : showProblem(error.message, error.lacks)).finally(() => {
      task = null;
      showBusy(false);
    });
    return task;
  }

  async function ask(request, doing) {
    say("Starting Python…");
    await engine.start();
    say(doing);
    const answer = await engine.ask(request);
    if (answer.head.problem) throw withAll(new Error(answer.head.problem), {lacks: answer.head.lacks});
    return answer;
  }

  function requireCode() {
    if (editor.isEmpty) throw new Error("There is no program yet. Choose your file, or paste your code.");
  }

  async function check() {
    find("#live").hidden = true;
    results.replace();
    requireCode();
    const request = editor.request({do: "check"});
    const {head} = await ask(request, "Checking…");
    say(results.show(head, JSON.stringify(request.head) === JSON.stringify(editor.request({do: "check"}).head)));
    reveal();
  }

  const live = new Live(typed => exclusively(async () => {
    requireCode();
    const {head} = await ask(editor.request({do: "play", ...typed}), "");
    return head;
  }));

  acceptFiles(promised => {
    if (editor.unsaved.size > 0 && !confirm("Replace the code in the editor? Your changes to it are not saved.")) return;
    exclusively(async () => {
      results.replace();
      const found = await promised;
      const listing = found.map(({path, file}) => ({path: path.normalize(), size: file.size}));
      editor.open(await ask({head: {do: "open", listing}, dropped: found.map(({file}) => file)}, "Reading your files…"));
      await check();
    });
  });
  find("#check").onclick = () => live.turn.then(() => task || exclusively(check));
  find("#play")?.addEventListener("click", () => live.open());
  find("#stop").onclick = () => engine.stop();
  addEventListener("keydown", event => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) find("#check").click();
  });
  addEventListener("beforeunload", event => {
    if (editor.unsaved.size > 0) event.preventDefault();
  });

  if (navigator.serviceWorker?.controller) {
    navigator.serviceWorker.oncontrollerchange = () => withAll(find("#updated"), {hidden: false});
  }

  find("#checker").hidden = false;
  say("Starting Python…");
  engine.start().then(({python}) => {
    find("#python").textContent = `This page runs ${python}, which allows some things that an older Python does not.`;
    if (!task) say("Ready.");
  }, error => task || showProblem(error.message)).then(keepForOffline);
}

/** A browser would go on showing its copy of a site that has been removed. */
const isTakenDown = () => fetch("offline.js", {cache: "no-store"}).then(({status}) => [404, 410].includes(status), () => false);

/** Called once the files are in the browser's own cache, so that they are not fetched twice. */
async function keepForOffline() {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  if (workers.controller && await isTakenDown()) {
    await (await workers.ready).unregister();
    find("#updated").hidden = false;
    return;
  }
  try {
    await workers.register("offline.js");
    await workers.ready;
    find("#offline").textContent = "This page now works offline.";
  } catch {
    // A private window may refuse, and the page works all the same.
  }
}

if (location.protocol === "file:") find("#needs-host").hidden = false;
else startPage();
