// Lets staff dismiss a pair on the page of similar programs, and open it again.
async function saveDismissals(pairs, values) {
  await ask("../change", {who: store.who, edits: pairs.map(
      ({key, files}) => ({student: "", key, values, files, replaces: page.dismissals[key]?.ids ?? []}))});
  page.dismissals = await ask("dismissals");
  drawList();
  drawView();
  find("#dismissal button").focus();
}

page.controls = pair => {
  const typed = (name, label) => withAll(element("input", ""), {type: "text", name, placeholder: label, ariaLabel: label, required: true, autocomplete: "off"});
  const open = pairsOf(data.clusters.find(cluster => pairsOf(cluster).includes(pair))).filter(one => !isDismissed(one));
  const forAll = open.length > 1 && element("button", "plain", `Dismiss the cluster's ${open.length} open pairs`);
  const problem = withAll(element("p", "problem"), {role: "alert"});
  const form = element("form", "", !store.who && typed("who", "Your name"), isDismissed(pair) ? element("button", "plain", "Open it again")
    : [typed("reason", "Why this pair is no concern"), element("button", "plain", "Dismiss"), forAll], problem);
  form.onsubmit = event => {
    event.preventDefault();
    const {who, reason} = Object.fromEntries(new FormData(form));
    store.who = who?.trim() ?? store.who;
    localStorage.setItem("fourcheck-who", store.who);
    saveDismissals(event.submitter === forAll ? open : [pair], isDismissed(pair) ? {} : {reason})
        .catch(error => (problem.textContent = error.message));
  };
  return form;
};
