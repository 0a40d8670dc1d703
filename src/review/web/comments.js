// Writing comments, and using earlier ones again.
const MOST_SUGGESTIONS = 6;
let draft = null;  // The comment being written: {student, key, file, line, editor, box, original, saved}.

function suggestions(box) {
  const list = element("div", "suggestions");
  const show = () => {
    const matches = matcher(box.value);
    const fitting = store.course.comments.filter(([text]) => text !== box.value && matches(fold(text)));
    list.replaceChildren(...fitting.slice(0, MOST_SUGGESTIONS).map(([text, uses]) => button(
        [element("span", "", text), element("span", "quiet number", `${uses}×`)], () => {
          box.value = text;
          box.focus();
          show();
        }, "suggestion")));
  };
  box.addEventListener("input", show);
  show();
  return list;
}

/** Saves what has been typed since the last time, and resolves to whether it is all safe. */
function saveDraft(open) {
  const {box, editor} = open;
  open.saved = open.saved.then(async () => {
    const text = box.value;
    if (text.trim() === box.defaultValue.trim()) return true;
    try {
      await save(editOf(open.student, open.key, text.trim() ? {text, file: String(open.file), line: String(open.line)} : {}));
      box.defaultValue = text;
      return true;
    } catch (error) {
      editor.querySelector(".problem").textContent = error.message;
      return false;
    }
  });
  return open.saved;
}

/** Resolves to whether the page may go on: a comment that could not be saved stays open. */
async function closeDraft({keep}) {
  const open = draft;
  if (open && !keep) open.box.value = open.original;
  if (open && !await saveDraft(open)) {
    open.box.focus();
    return false;
  }
  if (!open || draft !== open) return true;
  const {file, line, editor} = open;
  draft = null;
  const hadFocus = editor.contains(document.activeElement);
  editor.remove();
  drawComments();
  if (hadFocus) (line > 0 ? lineButton(file, line) : find("#view"))?.focus({preventScroll: true});
  return true;
}

function onEditorKey(event) {
  const {box, editor} = draft;
  const stops = [box, ...editor.querySelectorAll(".suggestion")];
  const step = {ArrowDown: 1, ArrowUp: -1}[event.key];
  const movesCaret = event.target === box && (step < 0 || box.selectionStart < box.value.length);
  if (event.key === "Escape") closeDraft({keep: true});
  else if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) closeDraft({keep: true});
  else if (step && !movesCaret) stops[stops.indexOf(event.target) + step]?.focus();
  else return;
  event.preventDefault();
}

async function openDraft({key = `comment/${Date.now().toString(36)}${crypto.randomUUID().slice(0, 8)}`, file = -1, line = 0, text = ""}) {
  if (!await closeDraft({keep: true})) return;
  const box = withAll(element("textarea", ""), {
    defaultValue: text, rows: 2, ariaLabel: line > 0 ? `Comment on line ${line}` : "Comment", placeholder: "The student will read this",
  });
  const editor = element("div", "editor", box, suggestions(box), element("p", "problem"), element(
      "div", "actions", button("Save", () => closeDraft({keep: true}), "plain primary"), button("Cancel", () => closeDraft({keep: false}))));
  editor.onkeydown = onEditorKey;
  // It stays open, since closing it would move the page under the pointer.
  editor.tabIndex = -1;
  editor.addEventListener("focusout", event => draft?.editor === editor && !editor.contains(event.relatedTarget) && saveDraft(draft));
  draft = {student: store.student, key, file, line, editor, box, original: text, saved: Promise.resolve()};
  notesAt(file, line).append(editor);
  drawComments();
  box.focus();
  editor.scrollIntoView({block: "nearest"});
}

function commentNote(comment) {
  const {student, course} = store;
  const entry = inForce(comment.shared ? course.slots : student.slots, comment.key);
  const isLost = comment.line === 0 && comment.place;
  const actions = comment.shared
    ? ["to everyone with this mistake ", button("Change", () => actOnMistake(comment.key.slice(comment.key.indexOf("/") + 1)), "link")]
    : [button("Edit", () => openDraft(comment), "link"), " ", button("Delete", () => saveOrSay(editOf(student, comment.key, {})), "link")];
  return element("div", "comment", isLost && [element("div", "label", comment.place), element("code", "quoted", comment.code)],
                 element("p", "message", comment.text), element("p", "quiet", entry && `${signature(entry)} · `, actions));
}

function drawComments() {
  for (const old of document.querySelectorAll("#work .comment")) old.remove();
  for (const comment of store.student?.comments ?? []) {
    if (comment.key === draft?.key) continue;
    const notes = notesAt(comment.file, comment.line);
    notes.insertBefore(commentNote(comment), notes.querySelector(".editor"));
  }
}
