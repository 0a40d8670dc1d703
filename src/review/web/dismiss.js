// Lets staff dismiss a pair on the page of similar programs, and open it again.
const MOST_PAIRS_IN_A_CHANGE = 10000;

async function saveDismissals(pairs, values) {
  for (let first = 0; first < pairs.length; first += MOST_PAIRS_IN_A_CHANGE) {
    await ask("../change", {who: store.who, edits: pairs.slice(first, first + MOST_PAIRS_IN_A_CHANGE).map(
        ({key, files}) => ({student: "", key, values, files, replaces: page.dismissals[key]?.ids ?? []}))});
  }
  page.dismissals = await ask("dismissals");
  drawList();
  drawView();
  find("#dismissal button").focus();
}

page.controls = pair => {
  const typed = (name, label) => withAll(element("input", ""), {type: "text", name, placeholder: label, ariaLabel: label, autocomplete: "off"});
  const cluster = allPairsOf(data.clusters.find(one => pairsOf(one).includes(pair)));
  const open = cluster.filter(needsReading);
  const dismissed = cluster.filter(isDismissed);
  const hasOthers = pairs => pairs.some(one => one !== pair);
  const actions = [
    needsReading(pair) && {text: isDismissed(pair) ? "Keep it dismissed" : "Dismiss", pairs: [pair], dismisses: true},
    hasOthers(open) && {text: `Dismiss the cluster's ${counted(open.length, "open pair")}`, pairs: open, dismisses: true},
    isDismissed(pair) && {text: "Open it again", pairs: [pair]},
    isDismissed(pair) && hasOthers(dismissed) && {text: "Open the whole cluster again", pairs: dismissed},
  ].filter(Boolean);
  const problem = withAll(element("p", "problem"), {role: "alert"});
  const form = element("form", "", !store.who && typed("who", "Your name"), open.length > 0 && typed("reason", "Why this is no concern"),
                       actions.map(({text}, at) => withAll(element("button", "plain", text), {value: at})), problem);
  form.onsubmit = event => {
    event.preventDefault();
    const {who, reason} = Object.fromEntries(new FormData(form));
    const {pairs, dismisses} = actions[event.submitter.value];
    store.who = who?.trim() ?? store.who;
    localStorage.setItem("fourcheck-who", store.who);
    saveDismissals(pairs, dismisses ? {reason} : {}).catch(error => (problem.textContent = error.message));
  };
  return form;
};
