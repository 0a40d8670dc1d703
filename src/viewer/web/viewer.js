// Draws the positions that fourcheck put in each viewer's data-game. It knows no rule of the game.
(() => {
  "use strict";
  const HEADROOM = 0.3;  // One unit of a drawing is one cell.
  const RIM = 0.14;
  const KEYS = {ArrowLeft: "back", ArrowRight: "forward", Home: "first", End: "last", " ": "play",
                d: "difference", D: "difference", m: "mistake", M: "mistake"};

  function shape(parent, name, attributes) {
    const element = document.createElementNS("http://www.w3.org/2000/svg", name);
    for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
    return parent.appendChild(element);
  }

  function label(parent, text, x, y, size) {
    // Browsers refuse to lay out fonts below a pixel, so large text is scaled down.
    shape(parent, "text", {"font-size": 20, transform: `translate(${x} ${y}) scale(${size / 20})`}).textContent = text;
  }

  function drawChip(parent, symbol, symbols) {
    const chip = shape(parent, "g", {class: "fcv-chip", "data-player": symbols.indexOf(symbol)});
    shape(chip, "circle", {r: 0.43});
    shape(chip, "circle", {r: 0.31, class: "fcv-ridge"});
    if (symbol === "x") shape(chip, "path", {d: "M-.14-.14l.28.28m0-.28l-.28.28", class: "fcv-glyph"});
    else if (symbol === "o") shape(chip, "circle", {r: 0.16, class: "fcv-glyph"});
    else label(chip, symbol, 0, 0, 0.48);
    return chip;
  }

  function drawValue(parent, letter) {
    const tile = shape(parent, "g", {class: "fcv-value", "data-value": letter});
    shape(tile, "rect", {x: -0.45, y: -0.45, width: 0.9, height: 0.9, rx: 0.2});
    label(tile, letter, 0, 0, 0.66);
    return tile;
  }

  function prependIcon(parent, name, draw) {
    const icon = shape(parent, "svg", {viewBox: "-.5 -.5 1 1", role: "img", "aria-label": name});
    draw(icon);
    parent.prepend(icon);
  }

  // A grid is a list of rows of symbols, top row first. Cells are [row, column], with row 0 at the bottom.
  class Board {
    constructor(svg, game) {
      Object.assign(this, {svg, game});
    }

    centre([row, column]) {
      return [column + 0.5, this.rows - row - 0.5];
    }

    build(rows, columns) {
      Object.assign(this, {rows, columns, chips: new Map()});
      const {svg} = this;
      const every = Math.ceil(Math.max(rows, columns) / 30);
      const font = Math.max(0.34, Math.min(columns * 0.055, 0.42), Math.max(rows, columns) * 0.021);
      const margin = RIM + font * 1.7;
      // Both sides leave room for the values, so that their boards stay level.
      const tile = this.game.steps[0].values === undefined ? 0 : Math.min(1, font * 1.8);
      Object.assign(this, {tile, valuesAt: [-margin / 2, rows + margin + tile / 2]});
      svg.replaceChildren();
      svg.setAttribute("viewBox", [-margin, -HEADROOM, columns + 2 * margin, rows + HEADROOM + margin + tile].join(" "));
      svg.style.setProperty("--fcv-width", `${(columns + 2 * margin) * 4}rem`);
      shape(svg, "rect", {class: "fcv-well", width: columns, height: rows});
      this.chipLayer = shape(svg, "g", {});
      const corner = (x, y) => `q${x < 0 === y < 0 ? `${x} 0` : `0 ${y}`} ${x} ${y}`;
      const round = 2 * RIM;
      let outline = `M${RIM} ${-RIM}h${columns - round}${corner(round, round)}v${rows - round}${corner(-round, round)}` +
          `h${round - columns}${corner(-round, -round)}v${round - rows}${corner(round, -round)}z`;
      for (let y = 0; y < rows; y++) {
        for (let x = 0; x < columns; x++) outline += `M${x}.1 ${y}.5a.4 .4 0 0 0 .8 0a.4 .4 0 0 0-.8 0z`;
      }
      shape(svg, "path", {class: "fcv-frame", d: outline});
      const axes = shape(svg, "g", {class: "fcv-axis"});
      const gap = RIM + font * 0.9;
      for (let x = 0; x < columns; x += every) label(axes, x + this.game.firstColumn, x + 0.5, rows + gap, font);
      for (let row = 0; row < rows; row += every) label(axes, row, -gap, rows - row - 0.5, font);
      this.values = shape(svg, "g", {class: "fcv-values"});
      this.overlay = shape(svg, "g", {});
    }

    // Returns how many milliseconds new chips take to land.
    show(grid, animate) {
      const columns = Math.max(0, ...grid.map(row => row.length));
      if (grid.length !== this.rows || columns !== this.columns) this.build(grid.length, columns);
      this.overlay.replaceChildren();
      this.svg.setAttribute("aria-label", `Board, top row first: ${grid.map(row => [...row].join(" ")).join("; ")}`);
      let landing = 0;
      for (let y = 0; y < this.rows; y++) {
        for (let x = 0; x < columns; x++) {
          const symbol = grid[y][x] ?? this.game.symbols[0];
          const old = this.chips.get(y * columns + x);
          if ((old?.symbol ?? this.game.symbols[0]) === symbol) continue;
          old?.holder.remove();
          const holder = shape(this.chipLayer, "g", {transform: `translate(${x + 0.5} ${y + 0.5})`});
          this.chips.set(y * columns + x, {symbol, holder});
          if (symbol === this.game.symbols[0]) continue;
          const chip = drawChip(holder, symbol, this.game.symbols);
          Object.assign(chip.dataset, {row: this.rows - 1 - y, column: x});
          if (animate) landing = Math.max(landing, this.drop(chip, y + 1.3));
        }
      }
      return landing;
    }

    // A letter under each column, after the chip of the player whom they are for.
    showValues(letters, symbol) {
      const [left, y] = this.valuesAt;
      const place = (element, x) => element.setAttribute("transform", `translate(${x} ${y}) scale(${this.tile})`);
      this.values.replaceChildren();
      if (letters.trim()) place(drawChip(this.values, symbol, this.game.symbols), left);
      [...letters].forEach((letter, column) => letter !== " " && place(drawValue(this.values, letter), column + 0.5));
    }

    drop(chip, height) {
      const duration = Math.min(600, 230 * Math.sqrt(height));
      const above = (cells, offset, easing) => ({transform: `translateY(${-cells}px)`, offset, easing});
      const falling = "cubic-bezier(.33, 0, .67, .33)";
      chip.animate([above(height, 0, falling), above(0, 0.72, "ease-out"), above(0.16, 0.86, falling), above(0, 1, "linear")],
                   duration);
      return duration;
    }

    ring(cell) {
      const [cx, cy] = this.centre(cell);
      shape(this.overlay, "circle", {class: "fcv-last", cx, cy, r: 0.41});
    }

    box(cell, kind) {
      const [x, y] = this.centre(cell);
      shape(this.overlay, "rect", {class: kind, x: x - 0.46, y: y - 0.46, width: 0.92, height: 0.92, rx: 0.1});
    }

    capsule([from, to]) {
      const [[x, y], [endX, endY]] = [this.centre(from), this.centre(to)];
      const turn = Math.atan2(endY - y, endX - x) * 180 / Math.PI;
      shape(this.overlay, "rect", {
        class: "fcv-win", x: -0.5, y: -0.5, width: Math.hypot(endX - x, endY - y) + 1, height: 1, rx: 0.5,
        transform: `translate(${x} ${y}) rotate(${turn})`,
      });
    }
  }

  class Viewer {
    constructor(root) {
      const game = JSON.parse(root.dataset.game);
      Object.assign(this, {root, game, last: game.steps.length - 1, timer: null});
      [this.expected, this.actual] = [...root.querySelectorAll(".fcv-board")].map(svg => new Board(svg, game));
      for (const player of root.querySelectorAll(".fcv-player, .fcv-lane")) {
        const symbol = game.symbols[player.dataset.player];
        prependIcon(player, symbol, icon => drawChip(icon, symbol, game.symbols));
      }
      for (const entry of root.querySelectorAll("li[data-value]")) {
        prependIcon(entry, entry.dataset.value, icon => drawValue(icon, entry.dataset.value));
      }
      this.find(".fcv-graph")?.addEventListener("click", event => this.pick(this.stepUnder(event)));
      this.moveButtons = game.steps.slice(1).map((step, index) => this.addMoveButton(step, index + 1));
      this.find("input").addEventListener("input", event => this.pauseAt(Number(event.target.value)));
      for (const button of root.querySelectorAll("[data-action]")) {
        button.addEventListener("click", () => this.act(button.dataset.action));
      }
      root.querySelectorAll(".fcv-code").forEach(code => this.centreOnSuspect(code));
      root.classList.add("fcv-ready");
      root.classList.toggle("fcv-wide", game.columns > 9);
      root.classList.toggle("fcv-boardless", game.columns === 0);
      this.show(game.start);
    }

    find(selector) {
      return this.root.querySelector(selector);
    }

    addMoveButton(step, move) {
      const button = this.find(".fcv-moves").appendChild(document.createElement("button"));
      const badge = (step.badge ?? "") + (move === this.game.difference ? "≠" : "");
      Object.assign(button, {type: "button", tabIndex: -1, ariaLabel: step.badge ? `${step.caption} ${step.note}` : step.caption});
      button.textContent = `${step.cell[1] + this.game.firstColumn}${badge}`;
      button.dataset.player = step.player;
      button.classList.toggle("fcv-flagged", badge !== "");
      button.addEventListener("click", () => this.pick(move));
      return button;
    }

    // The viewer takes the focus, so that the keys go on from there.
    pick(step) {
      this.pauseAt(step);
      this.root.focus({preventScroll: true});
    }

    // In a long game a mistake's mark is much wider than its move.
    stepUnder({target, currentTarget, clientX}) {
      const {left, width} = currentTarget.getBoundingClientRect();
      return Number(target.dataset.move ?? Math.floor((clientX - left) / width * (this.last + 1)));
    }

    nextMistake() {
      const mistakes = this.game.steps.flatMap((step, move) => step.badge ? [move] : []);
      return mistakes.find(move => move > this.step) ?? mistakes[0];
    }

    press(event) {
      const action = KEYS[event.key];
      if (!this.find(`[data-action=${action}]`) || event.altKey || event.ctrlKey || event.metaKey || event.target.matches("pre, .fcv-code")) return;
      if (action === "play" && event.target.matches("button, summary")) return;
      event.preventDefault();
      this.act(action);
    }

    act(action) {
      if (action === "play") return this.timer === null ? this.play() : this.pauseAt(this.step);
      const targets = {first: 0, back: this.step - 1, forward: this.step + 1, last: this.last,
                       difference: this.game.difference, mistake: this.nextMistake()};
      this.pauseAt(targets[action]);
    }

    play() {
      const advance = () => {
        if (!this.root.isConnected) this.setTimer(null);
        else if (this.step + 1 >= this.last) this.pauseAt(this.last);
        else this.show(this.step + 1);
      };
      this.setTimer(setInterval(advance, this.last > 100 ? 200 : 700));
      if (this.step === this.last) this.show(0);
      else advance();
    }

    pauseAt(step) {
      this.setTimer(null);
      const target = Math.max(0, Math.min(this.last, step));
      if (target !== this.step) this.show(target);
    }

    setTimer(timer) {
      clearInterval(this.timer);
      this.timer = timer;
      this.root.classList.toggle("fcv-playing", timer !== null);
      this.find("[data-action=play]").setAttribute("aria-label", timer === null ? "Play" : "Pause");
      this.find(".fcv-status").setAttribute("aria-live", timer === null ? "polite" : "off");
    }

    gridAt(step) {
      const {rows, columns, symbols, steps} = this.game;
      const grid = Array.from({length: rows}, () => Array(columns).fill(symbols[0]));
      for (const {cell, player} of steps.slice(1, step + 1)) grid[rows - 1 - cell[0]][cell[1]] = symbols[player];
      return grid;
    }

    show(step) {
      const animate = step === this.step + 1 && !matchMedia("(prefers-reduced-motion: reduce)").matches;
      const now = this.game.steps[step];
      const grid = this.gridAt(step);
      this.step = step;
      this.showBoard(this.expected, grid, grid, animate);
      if (step === this.last) this.game.wins.forEach(line => this.expected.capsule(line));
      this.find(".fcv-expected .fcv-outcome").textContent = now.outcome ?? "";
      if (this.actual) {
        this.showBoard(this.actual, now.printed === true ? grid : now.printed, grid, animate);
        this.find(".fcv-actual").classList.toggle("fcv-blank", !now.printed);
        this.find(".fcv-actual .fcv-outcome").textContent = now.said ?? "";
      }
      this.find(".fcv-caption").textContent = now.caption;
      this.find(".fcv-note").textContent = [now.refused, now.note].filter(Boolean).join(" ");
      if (now.values !== undefined) this.showProspects(now);
      this.showControls(now);
      const ran = this.find(".fcv-ran");
      if (ran) ran.hidden = step !== Number(ran.dataset.step);
    }

    showProspects(now) {
      this.expected.showValues(now.values, this.game.symbols[now.player === 1 ? 2 : 1]);
      this.find(".fcv-graph .fcv-cursor").style.setProperty("--at", this.step);
      this.find(".fcv-prospects").textContent = now.prospects ?? "";
    }

    // A hidden list has no size, and forgets how far it was scrolled.
    centreOnSuspect(code) {
      new ResizeObserver((_, observer) => {
        if (!code.isConnected) return observer.disconnect();
        const row = code.querySelector("[data-mark=fault]") ?? code.querySelector("[data-mark=suspect]");
        if (row) code.scrollTop += row.getBoundingClientRect().top - code.getBoundingClientRect().top - code.clientHeight / 2.5;
      }).observe(code);
    }

    showBoard(board, grid, expected, animate) {
      const landing = board.show(grid ?? this.gridAt(0), animate);
      if (!grid) return board.svg.setAttribute("aria-label", "No board");
      const {cell} = this.game.steps[this.step];
      if (cell && grid === expected) board.ring(cell);
      if (board.rows === this.game.rows && board.columns === this.game.columns) {
        if (this.step >= this.game.start) this.game.marks.forEach(mark => board.box(mark, "fcv-mark"));
        expected.forEach((row, y) => row.forEach((symbol, x) => {
          if (grid[y][x] !== symbol) board.box([board.rows - 1 - y, x], "fcv-wrong");
        }));
      }
      if (landing) board.overlay.animate([{opacity: 0}, {opacity: 0, offset: 0.8}, {opacity: 1}], landing);
    }

    showControls(now) {
      const {step, last} = this;
      this.root.dataset.step = step;
      this.find("input").value = step;
      this.find("input").setAttribute("aria-valuetext", now.caption);
      this.find(".fcv-count").textContent = `${step} / ${last}`;
      for (const [action, limit] of Object.entries({first: 0, back: 0, forward: last, last})) {
        this.find(`[data-action=${action}]`).setAttribute("aria-disabled", step === limit);
      }
      this.find("[aria-current]")?.removeAttribute("aria-current");
      const button = this.moveButtons[step - 1];
      button?.setAttribute("aria-current", "step");
      this.find(".fcv-moves").scrollTop = button ? button.offsetTop - button.offsetHeight : 0;
    }
  }

  // Only its own element holds on to a viewer, so a page may remove one at any time.
  const viewers = new WeakMap();
  const start = () => document.querySelectorAll(".fcv:not(.fcv-ready)").forEach(root => viewers.set(root, new Viewer(root)));
  document.addEventListener("keydown", event => {
    // On a page that is only a viewer, the keys work without first clicking on it.
    const root = event.target.closest?.(".fcv") ?? document.querySelector("[data-fcv-page] .fcv");
    viewers.get(root)?.press(event);
  });
  // A page that inserts viewers later sends this.
  document.addEventListener("fourcheck:viewers", start);
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
  else start();
})();
