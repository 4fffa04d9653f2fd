// The controls of a replay: buttons, scrubber, keys, full screen and links.

const moveTime = 900; // in milliseconds, at normal speed

/** @type {Record<string, string>} A clicker sends PageUp and PageDown, so those count in full screen. */
const playerKeys = { ArrowLeft: "back", ArrowRight: "forward", Home: "start", End: "end", " ": "play", f: "enlarge" };

/** @type {Record<string, string>} */
const fullScreenKeys = { PageUp: "back", PageDown: "forward", ArrowUp: "back", ArrowDown: "forward" };

class Player {
  timer = 0;

  /** @param {Replay} replay */
  constructor(replay) {
    const { figure } = replay;
    this.replay = replay;
    this.controls = part(figure, ".controls:has(input)");
    this.scrubber = /** @type {HTMLInputElement} */ (part(this.controls, "input"));
    this.speed = /** @type {HTMLSelectElement} */ (part(this.controls, "select"));
    this.speed.value = replay.last > 200 ? "4" : replay.last > 30 ? "2" : "1";
    if (!document.fullscreenEnabled) this.control("enlarge").remove();

    figure.classList.add("linked");
    figure.tabIndex = -1; // so that keys work after a click anywhere in it
    this.scrubber.addEventListener("input", () => this.choose(this.scrubber.valueAsNumber));
    figure.addEventListener("click", (event) => this.click(event));
    figure.addEventListener("keydown", (event) => this.press(event));
    figure.addEventListener("benares:step", (event) => this.choose(/** @type {CustomEvent<number>} */ (event).detail));
    addEventListener("hashchange", () => this.followLink());
    addEventListener("beforeprint", () => this.prepareToPrint());
    new IntersectionObserver(([seen]) => seen.isIntersecting || this.pause()).observe(figure);
    this.show(replay.step, 0);
    this.followLink();
  }

  /** @param {string} name */
  control(name) {
    return part(this.controls, `[data-do="${name}"]`);
  }

  get interval() {
    return moveTime / Number(this.speed.value);
  }

  /** @param {number} step @param {number} duration */
  show(step, duration) {
    const { replay, controls, scrubber } = this;
    replay.goTo(step, duration);
    if (duration > 0 || replay.step > 0) replay.reveal();
    part(controls, ".move").textContent = replay.description;
    part(controls, ".purpose").textContent = replay.purpose;
    scrubber.valueAsNumber = replay.step;
    scrubber.style.setProperty("--done", `${(100 * replay.step) / replay.last}%`);
    if (!this.timer) scrubber.ariaValueText = replay.description;
    this.control("link").setAttribute("href", `#${encodeURI(replay.figure.dataset.name ?? "")}@${replay.number}`);
    for (const name of ["start", "back"]) enable(this.control(name), replay.step > 0);
    for (const name of ["forward", "end"]) enable(this.control(name), replay.step < replay.last);
  }

  /** Goes where the reader asks, and says so. @param {number} step */
  choose(step) {
    this.pause();
    this.show(step, this.interval * 0.6);
    this.announce();
  }

  announce() {
    const { description, purpose } = this.replay;
    this.scrubber.ariaValueText = description;
    if (document.activeElement !== this.scrubber) part(this.controls, ".announcer").textContent = `${description}. ${purpose}`;
  }

  play() {
    const { replay } = this;
    const advance = () => {
      this.timer = setTimeout(advance, this.interval);
      this.show(replay.step + 1, this.interval * 0.85);
      if (replay.step === replay.last) this.pause();
    };
    this.control("play").ariaLabel = "Pause";
    if (replay.step < replay.last) return advance();
    this.timer = setTimeout(advance, this.interval);
    this.show(0, 1);
  }

  pause() {
    if (!this.timer) return;
    clearTimeout(this.timer);
    this.timer = 0;
    this.control("play").ariaLabel = "Play";
    this.announce();
  }

  /** @param {string} action */
  act(action) {
    const { step, last, figure } = this.replay;
    const target = { start: 0, back: step - 1, forward: step + 1, end: last }[action];
    if (target !== undefined) this.choose(target);
    else if (action === "play" && this.timer) this.pause();
    else if (action === "play") this.play();
    else if (action === "enlarge" && document.fullscreenElement) document.exitFullscreen();
    else if (action === "enlarge") figure.requestFullscreen().then(() => figure.focus());
  }

  /** @param {MouseEvent} event */
  click(event) {
    const chosen = event.target instanceof Element && event.target.closest("[data-do], [data-step]");
    if (!chosen) return;
    if (chosen.matches("[data-step]")) return this.choose(Number(chosen.getAttribute("data-step")));
    if (chosen instanceof HTMLAnchorElement) {
      event.preventDefault();
      history.replaceState(null, "", chosen.hash);
      navigator.clipboard?.writeText(location.href).then(
        () => (part(this.controls, ".purpose").textContent = part(this.controls, ".announcer").textContent = "link copied"),
        () => {}, // it is in the address bar too
      );
    }
    this.act(chosen.getAttribute("data-do") ?? "");
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const target = /** @type {Element} */ (event.target);
    const action = playerKeys[event.key] ?? (document.fullscreenElement ? fullScreenKeys[event.key] : undefined);
    const isTaken = target.matches("select, .play *, pre *") || (event.key === " " && target.matches("button, summary"));
    if (!action || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.act(action);
  }

  followLink() {
    const { figure, data } = this.replay;
    const [, name, number] = /^#(.*)@(\d+)$/.exec(location.hash) ?? [];
    if (name !== encodeURI(figure.dataset.name ?? "")) return;
    this.choose(Number(BigInt(number) - BigInt(data.skipped)));
    document.fonts.ready.then(() => figure.scrollIntoView());
  }

  // An untouched player waits at the start, where a tree or a path has nothing to show.
  prepareToPrint() {
    const { step, data } = this.replay;
    this.pause();
    this.show(step === data.step ? data.still : step, 0);
    addEventListener("afterprint", () => this.show(step, 0), { once: true });
  }
}
