// The student's work: what the core read of their files, and what they have changed since.
function download(name, text) {
  const url = URL.createObjectURL(new Blob([text], {type: "application/octet-stream"}));
  withAll(link("", url), {download: name}).click();
  setTimeout(() => URL.revokeObjectURL(url), 60000);
}

class Editor {
  constructor(usualName) {
    this.usualName = usualName;
    this.code = find("#code");
    this.chooser = find("#shown-file");
    this.gutter = find("#gutter");
    this.code.oninput = () => this.keepEdit();
    this.code.onscroll = () => this.gutter.scrollTo(0, this.code.scrollTop);
    this.code.onkeydown = event => this.keepIndent(event);
    this.chooser.onchange = () => this.show(this.chooser.value);
    find("#save-file").onclick = () => this.save();
    this.open({head: {texts: []}, files: new Map()});
  }

  open({head: {texts, ...head}, files}) {
    this.work = {head, files};
    this.hasOwnTexts = texts.length > 0;
    this.texts = new Map(this.hasOwnTexts ? texts.map(({path, text}) => [path, text]) : [[this.usualName, ""]]);
    this.edited = new Set();
    this.unsaved = new Set();
    this.marks = [];
    this.chooser.replaceChildren(...[...this.texts.keys()].map(path => new Option(path, path)));
    this.show(this.chooser.value);
  }

  get isEmpty() {
    return !this.work.head.name && !this.code.value.trim();
  }

  request(head) {
    const edits = Object.fromEntries([...this.edited].map(path => [path, this.texts.get(path).toWellFormed()]));
    return {head: {...this.work.head, edits, ...head}, files: this.work.files};
  }

  show(path) {
    this.chooser.value = path;
    this.code.value = this.texts.get(path);
    this.code.setSelectionRange(0, 0);
    this.code.scrollTo(0, 0);
    this.number();
  }

  keepEdit() {
    // Code typed after files that held no Python takes their place.
    if (!this.hasOwnTexts) this.work = {head: {}, files: new Map()};
    const path = this.chooser.value;
    this.texts.set(path, this.code.value);
    this.edited.add(path);
    this.unsaved.add(path);
    this.marks = this.marks.filter(mark => mark.path !== path);
    this.number();
  }

  /** Tab is left to move the focus. */
  keepIndent(event) {
    if (event.key !== "Enter" || event.ctrlKey || event.metaKey || event.isComposing) return;
    const line = this.code.value.slice(0, this.code.selectionStart).split("\n").pop();
    const indent = line.match(/^[ \t]*/)[0];
    const deeper = line.trimEnd().endsWith(":") ? (indent.includes("\t") ? "\t" : "    ") : "";
    // The only way to insert text that can be undone.
    if (document.execCommand("insertText", false, `\n${indent}${deeper}`)) event.preventDefault();
  }

  /** Each mark has a `path`, a `line` and a `kind`. */
  mark(marks) {
    this.marks = marks;
    this.number();
  }

  number() {
    const numbers = Array.from(this.code.value.split("\n"), (_, at) => at + 1);
    const parts = [];
    let done = 0;
    for (const {path, line, kind} of this.marks) {
      if (path !== this.chooser.value || line <= done) continue;
      const marked = element("div", "", line);
      marked.dataset.mark = kind;
      parts.push(element("div", "", numbers.slice(done, line - 1).join("\n")), marked);
      done = line;
    }
    this.gutter.replaceChildren(...parts, element("div", "", numbers.slice(done).join("\n")));
    this.code.onscroll();
  }

  goTo(path, line) {
    if (!this.texts.has(path)) return;
    if (path !== this.chooser.value) this.show(path);
    const lines = this.code.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    const column = Math.max(0, lines[line - 1]?.search(/\S/) ?? 0);
    this.code.setSelectionRange(start + column, start + column);
    this.code.focus();
    this.code.scrollTo(0, (line - 1) * Number.parseFloat(getComputedStyle(this.code).lineHeight) - this.code.clientHeight / 2);
  }

  save() {
    download(this.chooser.value.split("/").pop(), this.code.value);
    this.unsaved.delete(this.chooser.value);
  }
}
