// Typing to one's own program. The core runs it again from its start for each line.
const END_OF_INPUT = "\x04";

class Live {
  /** `run` is given the fields of the request, and promises what the core answers, if anything. */
  constructor(run) {
    this.run = run;
    this.lines = null;  // Until it is started.
    this.isWaiting = false;
    this.turn = Promise.resolve();
    const input = find("#line");
    find("#typing").onsubmit = event => {
      event.preventDefault();
      this.type(input.value);
      input.value = "";
    };
    find("#command-line")?.addEventListener("submit", event => {
      event.preventDefault();
      this.restart();
      input.focus();
    });
    find("#end-input")?.addEventListener("click", () => this.type(END_OF_INPUT));
    find("#undo").onclick = () => this.change(lines => lines?.slice(0, -1));
    find("#restart").onclick = () => this.restart();
  }

  type(line) {
    this.change(lines => this.isWaiting && [...lines, line]);
  }

  /** The seed keeps a program's random numbers the same while lines are added. */
  restart() {
    this.seed = String(Math.random());
    this.change(() => []);
  }

  /** The same lines go to the program as it is now, so that an edit can be tried on the same game. */
  open() {
    find("#live").hidden = false;
    find("#live").scrollIntoView();
    const needsArguments = !this.lines && find("#arguments");
    (needsArguments || find("#line")).focus({preventScroll: true});
    if (this.lines) this.change(lines => lines);
    else if (!needsArguments) this.restart();
  }

  /** Lines that are typed ahead wait their turn. `update` gives the lines to run, or nothing. */
  change(update) {
    this.turn = this.turn.then(async () => {
      const lines = update(this.lines);
      if (!lines) return;
      const answer = await this.run({arguments: find("#arguments")?.value ?? "", lines, seed: this.seed});
      // What an earlier version of the program did must not pass for this one's.
      this.show(answer ?? {screen: [""], errors: "", ending: "", remark: "", viewer: ""}, lines);
    });
  }

  show({screen, is_waiting: isWaiting, errors, ending, remark, viewer}, lines) {
    this.lines = lines;
    this.isWaiting = isWaiting;
    const shown = find("#screen");
    shown.replaceChildren(...screen.map((text, at) => at % 2 ? element("b", "", text, "\n") : text),
        element("i", "", errors && `\nOn standard error:\n${errors}`));
    shown.scrollTop = shown.scrollHeight;
    find("#ending").textContent = `${ending} ${remark}`.trim();
    const difference = () => find("#boards .fcv-difference span")?.textContent ?? "";
    const known = difference();
    find("#boards").innerHTML = viewer;
    find("#spoken").textContent = `${screen.at(-1)} ${difference() === known ? "" : difference()}`;
    startViewers();
  }
}
