// Typing to one's own program. The core runs it again from its start for each line.
class Live {
  /** `run` is given the arguments and the lines, and promises what the core answers, if anything. */
  constructor(run) {
    this.run = run;
    this.lines = [];
    this.isWaiting = false;
    this.turn = Promise.resolve();
    const input = find("#line");
    find("#typing").onsubmit = event => {
      event.preventDefault();
      const line = input.value;
      input.value = "";
      this.change(lines => this.isWaiting ? [...lines, line] : lines);
    };
    find("#command-line")?.addEventListener("submit", event => {
      event.preventDefault();
      this.change(() => []);
      input.focus();
    });
    find("#undo").onclick = () => this.change(lines => lines.slice(0, -1));
    find("#restart").onclick = () => this.change(() => []);
  }

  /** The same lines go to the program as it is now, so that an edit can be tried on the same game. */
  open() {
    find("#live").hidden = false;
    (find("#arguments") ?? find("#line")).focus();
    this.change(lines => lines);
  }

  /** Lines that are typed ahead wait their turn. */
  change(update) {
    this.turn = this.turn.then(async () => {
      const lines = update(this.lines);
      const answer = await this.run(find("#arguments")?.value ?? "", lines);
      if (answer) this.show(answer, lines);
    });
  }

  show({screen, is_waiting: isWaiting, ending, remark, viewer}, lines) {
    this.lines = lines;
    this.isWaiting = isWaiting;
    const shown = find("#screen");
    shown.replaceChildren(...screen.map((text, at) => at % 2 ? element("b", "", text, "\n") : text));
    shown.scrollTop = shown.scrollHeight;
    find("#ending").textContent = `${ending} ${remark}`.trim();
    const difference = () => find("#boards .fcv-difference span")?.textContent ?? "";
    const known = difference();
    find("#boards").innerHTML = viewer;
    find("#spoken").textContent = `${screen.at(-1)} ${difference() === known ? "" : difference()}`;
    startViewers();
  }
}
