// Fields and the one dialog.
const option = (value, text = value) => withAll(element("option", "", text), {value});

/** It gets the focus back when the page is drawn again. */
function keepsFocus(name, made) {
  made.dataset.focus = name;
  return made;
}

function keepingFocus(draw) {
  const name = document.activeElement?.dataset.focus;
  draw();
  const again = [...document.querySelectorAll("[data-focus]")].find(made => made.dataset.focus === name);
  if (again !== document.activeElement) again?.focus({preventScroll: true});
}

function field(label, name, {value = "", hint = "", required = true, long = false} = {}) {
  const input = withAll(element(long ? "textarea" : "input", ""), {name, value, required, autocomplete: "off"});
  if (!long) input.type = "text";
  return element("label", "field", element("span", "label", label), input, hint && element("span", "quiet", hint));
}

const reasonField = (value = "") => field("Reason", "reason", {value, hint: "Only staff see it."});

/** `submit` gets the fields' values. The dialog stays open, with what was typed, if that fails. */
function openDialog({title, body, action = "Save", submit, canCancel = true}) {
  const dialog = find("#dialog");
  const problem = withAll(element("p", "problem"), {role: "alert"});
  const confirm = element("button", "plain primary", action);
  const form = element("form", "", element("h2", "", title), body, problem,
                       element("div", "actions", confirm, canCancel && button("Cancel", () => dialog.close())));
  form.onsubmit = async event => {
    event.preventDefault();
    confirm.disabled = true;
    try {
      await submit(Object.fromEntries(new FormData(form)));
      dialog.close();
    } catch (error) {
      problem.textContent = error.message;
    }
    confirm.disabled = false;
  };
  dialog.onclose = () => !canCancel && !store.who && dialog.showModal();
  dialog.replaceChildren(form);
  dialog.showModal();
}

function meter(part, whole) {
  const fill = element("span", "");
  fill.style.width = `${whole ? 100 * part / whole : 0}%`;
  return element("span", "bar", fill);
}
