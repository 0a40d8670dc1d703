// Shows the core's feedback page inside this one. Nothing here judges or scores.
const startViewers = () => document.dispatchEvent(new Event("fourcheck:viewers"));

class Results {
  constructor(editor) {
    this.editor = editor;
    this.place = find("#results");
    this.previous = null;
  }

  /** Its listing of the source becomes marks and jumps in the editor. */
  read(html) {
    const page = new DOMParser().parseFromString(html, "text/html");
    const paths = [...page.querySelectorAll("#source summary")].map(summary => summary.textContent);
    const placeOf = anchor => {
      const [file, line] = anchor.match(/\d+/g).map(Number);
      return {path: paths[file], line};
    };
    const marks = [...page.querySelectorAll("#source mark")].map(mark => ({...placeOf(mark.id), kind: mark.dataset.mark}));
    for (const jump of page.querySelectorAll("a[href^='#file']")) {
      const {path, line} = placeOf(jump.getAttribute("href"));
      jump.addEventListener("click", event => {
        event.preventDefault();
        this.editor.goTo(path, line);
      });
    }
    page.querySelector("#source")?.remove();
    page.querySelector("h1").setAttribute("aria-level", 2);
    return {page, marks};
  }

  replace(...parts) {
    this.place.replaceChildren(...parts);
    startViewers();
  }

  /** Returns its heading. */
  showFirstFinding(html) {
    const first = this.read(html).page.querySelector("#errors .finding");
    this.replace(withAll(element("section", "", element("h2", "", "A first finding, while the check goes on"), first), {id: "errors"}));
    return first.querySelector("h3").textContent;
  }

  /** Returns it in a sentence. With `isCurrent`, the editor still holds what was checked. */
  show({page: html, report: json}, isCurrent) {
    const {page, marks} = this.read(html);
    const now = {report: JSON.parse(json), mistakes: [...page.querySelectorAll("#errors h3")].map(heading => heading.textContent)};
    const top = page.querySelector(".top");
    const saving = element("p", "", button("Save the report", () => download("report.json", json)));
    this.replace(...(this.previous ? [changesBetween(this.previous, now)] : []), top, ...page.querySelector("main").children, saving);
    this.previous = now;
    if (isCurrent) this.editor.mark(marks);
    return `Score: ${top.querySelector(".score").textContent}. ${top.querySelector(".message").textContent}`;
  }
}

function changesBetween(before, now) {
  const [was, is] = [before, now].map(({report}) => report.score ?? "none");
  const cases = new Map(before.report.cases.map(each => [`${each.group} ${each.name}`, each.score]));
  const moved = sign => now.report.cases.filter(each => Math.sign(each.score - cases.get(`${each.group} ${each.name}`)) === sign).length;
  const ran = !["compile-error", "missing"].includes(now.report.verdict);
  const listed = (mistakes, label, tone) => [...new Set(mistakes)].map(mistake => element("li", "", tag(label, tone), " ", mistake));
  return card("changes", "Since your last check",
      element("p", "", was === is ? `The score is still ${is}.` : `The score went from ${was} to ${is}.`),
      element("p", "quiet", [[1, "gained"], [-1, "lost"]].filter(([sign]) => moved(sign) > 0)
          .map(([sign, verb]) => `${counted(moved(sign), "case")} ${verb} points. `)),
      element("ul", "",
          // One mistake can hide another, so none is called fixed.
          ran && listed(before.mistakes.filter(mistake => !now.mistakes.includes(mistake)), "No longer seen", "good"),
          listed(now.mistakes.filter(mistake => !before.mistakes.includes(mistake)), "New", "warn"),
          listed(now.mistakes.filter(mistake => before.mistakes.includes(mistake)), "Still there")));
}
