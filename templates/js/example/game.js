// Lets the reader solve a puzzle, by two taps, a drag or keys.

/**
 * @typedef {object} GameData
 * @property {Geometry} board
 * @property {string} start
 * @property {string} goal
 * @property {string} rules
 * @property {string[]} allowed pairs of pegs, such as "AB"
 * @property {number} minimum
 * @property {string} hints for each state, a letter that indexes "allowed"
 */

/** @param {number} count */
const movesText = (count) => (count === 1 ? "1 move" : `${count} moves`);

class Game {
  /** @type {Move[]} */
  history = [];
  /** @type {{disk: number, from: number, at: Point} | null} the disk in the reader's hand */
  held = null;
  dragged = false;

  /** @param {HTMLElement} view @param {GameData} data */
  constructor(view, data) {
    this.view = view;
    this.data = data;
    this.state = stateOf(data.start);
    this.board = new Board(part(view, "svg"), data.board);
    this.pegs = [...part(view, ".pegs").querySelectorAll("button")];
    this.pegs.forEach((button, peg) => {
      // A drag ends in a click too. One from the keyboard has no detail.
      button.addEventListener("click", ({ detail }) => (this.dragged && detail > 0) || this.touch(peg));
      button.addEventListener("pointerdown", (event) => this.drag(button, peg, event));
    });
    part(view, '[data-do="undo"]').addEventListener("click", () => this.undo());
    part(view, '[data-do="hint"]').addEventListener("click", () => this.hint());
    part(view, '[data-do="restart"]').addEventListener("click", () => this.restart());
    view.addEventListener("keydown", (event) => this.press(event));
    this.restart();
  }

  get isWon() {
    return this.state.map(pegName).join("") === this.data.goal;
  }

  /** @param {number} peg @returns {number} its smallest disk, or 0 */
  top(peg) {
    return this.state.indexOf(peg) + 1;
  }

  /** @param {string} text @param {string} tone */
  say(text, tone = "") {
    Object.assign(part(this.view, ".status"), { textContent: text, className: `status ${tone}` });
    for (const button of this.pegs) button.classList.remove("hinted");
  }

  settle() {
    const { history, data } = this;
    const { goal, minimum } = data;
    this.held = null;
    this.board.show(this.state, history.at(-1)?.[0] ?? 0);
    enable(part(this.view, '[data-do="undo"]'), history.length > 0);
    enable(part(this.view, '[data-do="restart"]'), history.length > 0);
    enable(part(this.view, '[data-do="hint"]'), !this.isWon);
    const aim = new Set(goal).size === 1 ? `Take the tower to ${goal[0]}` : `Reach the state ${goal}`;
    if (this.isWon)
      this.say(
        `Solved in ${movesText(history.length)}. ${history.length > minimum ? `It can be done in ${minimum}.` : "Nobody can do better."}`,
        "won",
      );
    else
      this.say(
        history.length
          ? `${aim}. ${movesText(history.length)} so far.`
          : `${aim}. Drag a disk, or choose its peg and then another.`,
      );
  }

  restart() {
    [this.state, this.history] = [stateOf(this.data.start), []];
    this.settle();
  }

  /** @param {number} peg */
  touch(peg) {
    if (this.held) this.drop(peg);
    else this.lift(peg);
  }

  /** @param {number} from */
  lift(from) {
    const disk = this.top(from);
    if (!disk) return this.say(`There is no disk on ${pegName(from)}.`, "refused");
    const place = this.board.places(this.state)[disk - 1];
    this.held = { disk, from, at: [place[0], this.data.board.lift] };
    this.board.show(this.state, disk);
    this.board.put(disk, this.held.at);
    this.board.glide(disk, [place, this.held.at], 120);
    this.say(`Disk ${disk} is lifted from ${pegName(from)}. Where to?`);
  }

  /** @param {Move} move @returns {string} why it is illegal, if it is */
  objection([disk, from, to]) {
    if (!this.data.allowed.includes(pegName(from) + pegName(to))) {
      return `The ${this.data.rules} rules allow no move from ${pegName(from)} to ${pegName(to)}.`;
    }
    const below = this.top(to);
    return below && below < disk ? `Disk ${disk} may not lie on the smaller disk ${below}.` : "";
  }

  /** @param {number} to */
  drop(to) {
    if (!this.held) return;
    const { disk, from, at } = this.held;
    const objection = to === from ? "" : this.objection([disk, from, to]);
    if (to !== from && !objection) {
      this.state[disk - 1] = to;
      this.history.push([disk, from, to]);
    }
    this.settle();
    const place = this.board.places(this.state)[disk - 1];
    this.board.glide(disk, [at, [place[0], at[1]], place], 300);
    if (objection) this.say(objection, "refused");
  }

  undo() {
    const move = this.history.pop();
    if (!move) return;
    const [disk, from] = move;
    const before = this.board.places(this.state)[disk - 1];
    this.state[disk - 1] = from;
    this.settle();
    this.board.carry(disk, before, this.board.places(this.state)[disk - 1], 400);
  }

  hint() {
    if (this.isWon) return;
    this.settle();
    const index = this.state.reduceRight((sum, peg) => sum * this.pegs.length + peg, 0);
    const [from, to] = stateOf(this.data.allowed[this.data.hints.charCodeAt(index) - 65]);
    this.say(`Move disk ${this.top(from)} from ${pegName(from)} to ${pegName(to)}.`);
    for (const peg of [from, to]) this.pegs[peg].classList.add("hinted");
  }

  /** @param {HTMLElement} button @param {number} peg @param {PointerEvent} start */
  drag(button, peg, start) {
    this.dragged = false;
    const gesture = new AbortController();
    const { pegX } = this.data.board;
    /** @param {PointerEvent} event */
    const follow = (event) => {
      if (!this.dragged && Math.abs(event.clientX - start.clientX) < 8) return;
      if (!this.dragged) this.lift(peg);
      this.dragged = true;
      if (!this.held) return;
      const toDrawing = /** @type {SVGSVGElement} */ (this.board.drawing).getScreenCTM()?.inverse();
      const { x } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toDrawing);
      this.held.at[0] = Math.max(pegX[0], Math.min(x, pegX[pegX.length - 1]));
      this.board.put(this.held.disk, this.held.at);
    };
    /** @param {PointerEvent} event */
    const release = (event) => {
      gesture.abort();
      const nearest = Math.round(((this.held?.at[0] ?? 0) - pegX[0]) / (pegX[1] - pegX[0]));
      if (this.dragged) this.drop(event.type === "pointerup" ? nearest : peg);
    };
    button.setPointerCapture(start.pointerId);
    button.addEventListener("pointermove", follow, gesture);
    button.addEventListener("pointerup", release, gesture);
    button.addEventListener("pointercancel", release, gesture);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const focused = this.pegs.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    const named = this.pegs.findIndex((_, peg) => [pegName(peg), String(peg + 1)].includes(event.key.toUpperCase()));
    if (named >= 0) this.touch(named);
    else if (event.key === "Escape") this.settle();
    else if (event.key === "Backspace") this.undo();
    else if (event.key === "ArrowLeft" && focused >= 0) this.pegs[focused - 1]?.focus();
    else if (event.key === "ArrowRight" && focused >= 0) this.pegs[focused + 1]?.focus();
    else return;
    event.preventDefault();
  }
}
