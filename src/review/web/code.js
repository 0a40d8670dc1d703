// A student's program: its files, with findings and comments at their lines.
const rowAt = (file, line) => document.getElementById(`line-${file}-${line}`);
const lineButton = (file, line) => rowAt(file, line)?.firstChild;

/** Where what is said of a line goes. What is about no line goes with the comments on the whole program. */
function notesAt(file, line) {
  const row = rowAt(file, line);
  if (!row) return find("#general .notes");
  if (!row.nextSibling?.classList.contains("notes")) row.after(element("div", "notes"));
  return row.nextSibling;
}

/** The server escaped every text in it. */
const fromServer = html => withAll(element("div", ""), {innerHTML: html});

function findingNote(finding) {
  const game = element("details", "", element("summary", "", finding.html.includes("fcv") ? "Show the game" : "Show more"));
  // A viewer takes longer to draw than all the rest, so it waits until it is asked for.
  game.addEventListener("toggle", () => {
    game.append(fromServer(finding.html));
    announce("fourcheck:viewers");
  }, {once: true});
  const mistake = store.course.mistakes.find(({key}) => key === finding.mistake);
  const elsewhere = finding.suspects.filter(({file, line}) => file !== finding.file || line !== finding.line);
  return element(
      "article", finding.costs ? "finding" : "finding harmless",
      element("h3", "", finding.heading, " ", !finding.costs && tag("costs nothing"), finding.hidden && tag("hidden case")),
      finding.message !== `${finding.heading}.` && element("p", "message", finding.message),
      elsewhere.map(({file, line, reason}) => element(
          "p", "quiet", button(`Line ${line}`, () => goToLine(file, line), "link"), ` may be at fault: ${reason.replaceAll("`", "")}`)),
      mistake && element("p", "quiet", button(`Act on everyone with this (${mistake.count})`, () => actOnMistake(mistake.key), "link")),
      /<(pre|kbd|table)/.test(finding.html) && game);
}

function goToLine(file, line) {
  lineButton(file, line)?.focus({preventScroll: true});
  rowAt(file, line)?.scrollIntoView({block: "center"});
}

function onLineKey(event) {
  const step = {ArrowDown: 1, ArrowUp: -1, PageDown: 15, PageUp: -15}[event.key];
  if (!step || !event.target.matches(".row > button")) return;
  event.preventDefault();
  const all = [...document.querySelectorAll(".row > button")];
  all[Math.max(0, Math.min(all.length - 1, all.indexOf(event.target) + step))].focus();
}

const linesOf = text => text.replace(/\n$/, "").split("\n");

function sourceCard({path, text}, file) {
  const rows = linesOf(text).map((code, at) => withAll(element(
      "div", "row",
      withAll(element("button", "", at + 1), {type: "button", tabIndex: at === 0 ? 0 : -1, ariaLabel: `Comment on line ${at + 1}`}),
      element("code", "", code)), {id: `line-${file}-${at + 1}`}));
  const listing = element("div", "listing", rows);
  listing.onkeydown = onLineKey;
  listing.onclick = event => {
    const row = event.target.closest(".row");
    const isSelecting = event.target.localName !== "button" && !getSelection().isCollapsed;
    if (row && !isSelecting) openDraft({file, line: rows.indexOf(row) + 1});
  };
  return element("section", "card source", element("h2", "", path, " ", element("span", "quiet", "Press a line to comment on it.")), listing);
}

function drawWork() {
  const {sources, findings, repair, notes, tests} = store.student;
  const isAtLine = ({file, line}) => file >= 0 && line > 0 && line <= linesOf(sources[file].text).length;
  const jumps = findings.filter(isAtLine).map(({heading, file, line, costs}) => element(
      "li", costs ? "" : "harmless", heading, " ", button(`line ${line}`, () => goToLine(file, line), "link")));
  const general = card("general", "Comments on the whole program", element("div", "notes"), button("Add a comment", () => openDraft({})));
  find("#work").replaceChildren(...[
    findings.length > 0 && card("findings", "What the tests found", jumps.length > 0 && element("ul", "jumps", jumps),
                                findings.filter(finding => !isAtLine(finding)).map(findingNote)),
    repair && card("repair", ["A small fix ", element("span", "quiet", `would take the tests from ${tests} to ${repair.score}`)],
                   fromServer(repair.html), element("div", "actions")),
    ...sources.map(sourceCard),
    general,
    notes.length > 0 && card("remarks", "Notes", notes.map(note => element("p", "quiet message", note))),
  ].filter(Boolean));
  for (const finding of findings) {
    for (const {file, line} of finding.suspects) rowAt(file, line)?.classList.add("suspect");
    if (!isAtLine(finding)) continue;
    rowAt(finding.file, finding.line).classList.add(finding.costs ? "fault" : "suspect");
    notesAt(finding.file, finding.line).append(findingNote(finding));
  }
}

function showNextGame() {
  const games = [...document.querySelectorAll("#work .finding > details")];
  const next = games[games.findIndex(game => game.open) + 1];
  for (const game of games) game.open = game === next;
  (next?.closest(".listing > .notes")?.previousSibling ?? next?.parentElement)?.scrollIntoView({block: "start"});
}
