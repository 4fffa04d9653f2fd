// Reads the moves that a program printed, by the table and the patterns of internal/solution/line.go, which explains
// them. The file testdata/lines.json there holds both readers to the same results.

/**
 * @typedef {object} Entry a move as the list spells it, or, if it has no pegs, some text that is no move
 * @property {string} shape a character for the kind of each word
 * @property {number} size of the text that was read
 * @property {number} start of the move in that text
 * @property {number} line
 * @property {string} [stray] the first word that is no part of a move
 * @property {string} [disk]
 * @property {string} [from]
 * @property {string} [to]
 * @property {boolean} [mayBeStep] the disk is a lone number with no label, which may count the moves instead
 * @property {boolean} [hasRest] more words follow the move
 */

const maxPastedMoves = 100_000;
const maxEntryLength = 65_536;
const enoughWords = 16; // to hold the first of the many moves on a line

/** @type {[string, RegExp][]} */
const wordKinds = [
  ["?", /(?<=[ ,;([])-\d+|\d+\.(?:0?[1-9]|\d{3})\d*/],
  ["t", /-(?=\d)/],
  ["K", /(?:\d|NUMBERS)(?!\d)/],
  ["N", /\d+/],
  ["P", /(?:NAMES)END|(?:LETTERS)(?=(?:LETTERS)END)/],
  ["$", /\n/],
  ["#", /#(?!\d)/],
  ["{", /\{(?=\s*["'])/],
  ["(", /[([{]/],
  [")", /[)\]}]/],
  [":", /[:?]/],
  [">", /[>→⟶⇒➔➜➡]/],
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's code for a colour begins with ESC
  ["", /\x1b[[;\d]*m?|\\(?:(?:begin|end)\S*|[a-z]*0?)|\.00?\b|[\s\p{Pd}\p{Pi}\p{Pf}\p{Cf}\p{VS}`,;.!|&=_*'"#]/u],
  ["", /(?:peg|rod|tower|pole|post|pin|stack|stick|needle|column)(?!\p{L})/u],
  ["", /(?:mov(?:e[sd]?|ing)|take|put|place|the|top|of|and|it|is|size|number)(?!\p{L})/u],
  ["s", /step(?!\p{L})/u],
  ["d", /(?:dis[kc]|ring)(?!\p{L})/u],
  ["m", /(?:dis[kc]s|rings)(?!\p{L})/u],
  ["f", /from(?:peg)?(?!\p{L})/u],
  ["t", /(?:to(?:peg)?|on|onto)(?!\p{L})/u],
  ["S", /(?:source|src|origin)(?!\p{L})/u],
  ["G", /(?:target|destination|dest|dst)(?!\p{L})/u],
  ["H", /(?:(?:LETTERS)\p{L}|\p{L}(?:LETTERS))END/u],
  ["L", /\p{L}END/u],
  ["W", /\p{L}+\d*/u],
  ["?", /./],
];

/** Each group is named for its part of the move, with a number that only keeps the names apart. */
const movePattern = new RegExp(
  "^(?:[^PKf>:]*(?:[PKf][^PKf>:]*)?:)*?>*" +
    "(?<move>(?<step>s?[KN])??(?:(?<label>d)?(?<disk>[KN]))?(?:[PL]?d)?(?:" +
    "[fS]+(?<from>[A-Z])(?:(?<label2>d)(?<disk2>[KN]))?[tG>]+(?<to>[A-Z])|" +
    "[tG]+(?<to2>[PLK])[fS]+(?<from2>[PLK])|" +
    "(?<from3>[A-Z])>(?<to3>[A-Z])|" +
    "f?(?<from4>[PL])t?(?<to4>[PL])|" +
    "(?<from5>K)(?:t(?<to5>K)|(?<to6>K)$)" +
    ")(?:(?<label3>d)(?<disk3>[KN])$|s[KN]$)?)",
  "d",
);
const couldBeMove = /([Pf>]|[dt][KL]).*([Pf>]|[dt][KL])|[KL]>|^[KN]*H$|!/;

/** Joins wordKinds into one pattern, with a group for each. @param {string[]} names that the pegs may have */
function wordPattern(names) {
  const named = (/** @type {RegExp} */ form) => names.filter((name) => form.test(name)).join("|") || "(?!)";
  const source = wordKinds
    .map(([, pattern]) => `(${pattern.source})`)
    .join("|")
    .replaceAll("END", "(?![\\p{L}\\d])")
    .replaceAll("LETTERS", named(/^\p{L}$/u))
    .replace(/NAMES|NUMBERS/g, (key) => named(key === "NAMES" ? /^[\p{L}\d]+$/u : /^\d+$/));
  return new RegExp(source, "isuy");
}

/**
 * Returns the shape and the words of a text's first line or tuple, or of enough of it to hold a move.
 * @param {RegExp} word @param {string} text
 */
function splitWords(word, text) {
  const found = { shape: "", size: 0, words: /** @type {{text: string, start: number}[]} */ ([]) };
  for (let isOpen = false; found.size < text.length; ) {
    const { size: start, shape } = found;
    word.lastIndex = start;
    const groups = /** @type {string[]} */ (word.exec(text));
    const [kind] = wordKinds[groups.indexOf(groups[0], 1) - 1];
    if ((kind === "#" || kind === "{") && start > 0) break;
    found.size = word.lastIndex;
    const mayEnd = (kind === ")" && isOpen && shape.length < enoughWords) || shape.length === enoughWords;
    if ((kind === "$" && !isOpen) || (mayEnd && movePattern.test(shape))) break;
    if (/[({)]/.test(kind)) isOpen = kind !== ")";
    else if (kind && kind !== "$" && (kind !== ":" || /[WLHm]/.test(shape))) {
      found.shape += kind;
      found.words.push({ text: groups[0], start });
    }
  }
  return found;
}

/** Returns the first move of a text, or else its first line. @param {RegExp} word @param {string} text @returns {Entry} */
function parseLine(word, text) {
  const { shape, size, words } = splitWords(word, text);
  const groups = movePattern.exec(shape)?.indices?.groups ?? {};
  /** @type {Record<string, string>} */
  const parts = {};
  for (const name in groups) if (groups[name]) parts[name.replace(/\d/, "")] = words[groups[name][0]].text;
  const [first, end] = groups.move ?? [0, words.length];
  const hasRest = end < words.length;
  return {
    ...parts,
    shape,
    hasRest,
    size: hasRest ? words[end - 1].start + words[end - 1].text.length : size,
    start: words[first]?.start ?? 0,
    line: 0,
    stray: words[shape.search(/[WLHm?]/)]?.text.slice(0, 40),
    mayBeStep: !(parts.step || parts.label),
  };
}

/** Returns the indexes of the disk, from and to, if both pegs have one. @param {RegExp} word @param {string[]} headings */
function findColumns(word, headings) {
  const shapes = headings.map((heading) => splitWords(word, heading).shape);
  const columns = [/^d$/, /^[fS]$/, /^[tG]$/].map((part) => shapes.findIndex((shape) => part.test(shape)));
  if (columns[0] < 0) columns[0] = headings.findIndex((heading) => /disk|^disc/i.test(heading));
  return columns[1] >= 0 && columns[2] >= 0 ? columns : undefined;
}

/**
 * Reads a row or an object as the sentence that its cells make. A total may have no pegs.
 * @param {RegExp} word @param {string} row @param {string[]} cells @param {number[]} columns
 */
function parseCells(word, row, cells, columns) {
  const [disk, from, to] = columns.map((column) => cells[column]?.trim() ?? "");
  if (!from && !to) return parseLine(word, row);
  const entry = parseLine(word, `disk ${disk} from ${from} to ${to}`);
  return { ...entry, to: entry.hasRest ? undefined : entry.to, start: 0, size: row.length };
}

/** Reads a JSON object or a Python dictionary, or any other object word by word. @param {RegExp} word @param {string} text */
function parseObject(word, text) {
  const source = /^\{[^{}]*(?:\{[^{}]*(?:\{[^{}]*\}[^{}]*)*\}[^{}]*)*\}/.exec(text)?.[0] ?? "";
  try {
    const object = JSON.parse(source.startsWith("{'") ? source.replaceAll("'", '"') : source);
    const [columns, cells] = [findColumns(word, Object.keys(object)), Object.values(object).map(String)];
    if (columns) return parseCells(word, source, cells, columns);
  } catch {}
  return parseLine(word, text);
}

/** @param {string} row @param {string} separator */
const cellsOf = (row, separator) => row.match(new RegExp(`(?<=^|[${separator}])(?:"[^"]*"|[^${separator}])*`, "g")) ?? [];

/** @param {string} pasted @param {string[]} names @returns {Generator<Entry>} */
function* readEntries(pasted, names) {
  const [all, word] = [`${pasted.replace(/\r\n?/g, "\n")}\n`, wordPattern(names)];
  const countLines = (/** @type {string} */ text, /** @type {number} */ end) => text.slice(0, end).split("\n").length - 1;
  let [separator, columns, hasBegun] = ["", /** @type {number[] | undefined} */ (undefined), false];
  for (let at = 0, line = 1; at < all.length; ) {
    const text = all.slice(at, at + maxEntryLength);
    const firstLine = () => text.slice(0, text.indexOf("\n") + 1 || text.length);
    const isTop = !columns && !hasBegun && line <= 50 && (at === 0 || all[at - 1] === "\n");
    for (separator of isTop ? ",;\t|&" : "") {
      columns = findColumns(word, cellsOf(firstLine(), separator));
      if (columns) break;
    }
    /** @type {Entry} */
    let entry = { shape: "", size: 0, start: 0, line };
    if ((isTop && columns) || /^#\D/.test(text)) entry.size = firstLine().length;
    else if (columns) {
      const row = /^[^"\n]*(?:"[^"]*"[^"\n]*)*\n/.exec(text)?.[0]; // a cell may span lines
      if (row) entry = parseCells(word, row, cellsOf(row, separator), columns);
      else entry = { ...entry, shape: "!", stray: '"', size: text.length };
    } else entry = text[0] === "{" ? parseObject(word, text) : parseLine(word, text);
    if (entry.size === maxEntryLength) entry = { ...entry, shape: "!", to: undefined };
    entry.line = line + countLines(text, entry.start);
    if (/[^sdft>]/.test(entry.shape)) yield entry; // labels alone are a header
    if (entry.shape === "!") return;
    hasBegun ||= Boolean(entry.to);
    [at, line] = [at + entry.size, line + countLines(text, entry.size)];
  }
}

/**
 * Sorts entries into moves and skipped text, such as a title or a total, up to the first that cannot be read.
 * @param {Entry[]} entries @param {string[]} names of the pegs, as the list has them
 */
function sortEntries(entries, names) {
  /** @type {{moves: Entry[], skipped: Entry[], fault?: Entry}} */
  const sorted = { moves: [], skipped: [] };
  let gap; // skipped text below a move, which is a fault if another move follows
  for (const entry of entries) {
    const last = sorted.moves.at(-1);
    if (entry.to && gap) return { ...sorted, fault: gap };
    if (!entry.to) {
      const { shape } = entry;
      const isPlural = shape.includes("m");
      const isSuspect = couldBeMove.test(names.includes("1") && !isPlural ? shape.replaceAll("K", "P") : shape);
      if ((entry.line === last?.line && !shape.includes(":")) || (isSuspect && (last || !isPlural)))
        return { ...sorted, fault: entry };
      if (last) gap ??= entry;
    }
    (entry.to ? sorted.moves : sorted.skipped).push(entry);
  }
  return sorted;
}

/**
 * @typedef {object} CheckedList
 * @property {"solved" | "short" | "illegal" | "unreadable" | "names" | "too-long"} result
 * @property {Move[]} moves the legal ones, before any fault
 * @property {number[]} lines of each of those
 * @property {number[]} state after them
 * @property {number} line at which the list ends or fails
 * @property {string} reason why it is illegal or cannot be read
 * @property {Entry[]} skipped
 * @property {string[]} pegNames what the list calls its pegs
 * @property {[from: number, to: number]} [refused] the illegal move
 */

/**
 * Tells from the moves whether pegs count from 0 or from 1, if anything does.
 * @param {Entry[]} moves @param {number[]} start @param {number} pegs
 */
function firstPegNumber(moves, start, pegs) {
  for (const [i, move] of moves.entries()) {
    const [from, to] = [Number(move.from), Number(move.to)];
    if (from === 0 || to === 0) return 0;
    if (from >= pegs || to >= pegs || (i === 0 && !topDisk(start, from))) return 1; // the first move must find a disk
    if (i === 0 && !topDisk(start, from - 1)) return 0;
  }
}

/**
 * Reads a list and plays it against the rules.
 * @param {string} text @param {VerifyData} puzzle
 * @param {string[]} [givenNames] what the list calls A, B, C, … @returns {CheckedList}
 */
function checkList(text, { replay, goal, pegs, allowed }, givenNames) {
  const names = (givenNames ?? pegs).map((name) => name.toLowerCase());
  const numbers = Array.from({ length: pegs.length + 1 }, (_, peg) => String(peg));
  /** @type {Entry[]} */
  const entries = [];
  for (const entry of readEntries(text, [...names, ...numbers])) if (entries.push(entry) > 2 * maxPastedMoves) break;
  const [written, state] = [entries.filter(({ to }) => to), stateOf(replay.start)];
  const isNumbered = !givenNames && numbers.includes(written[0]?.from ?? "");
  const firstPeg = isNumbered ? firstPegNumber(written, state, pegs.length) : 0;
  const firstDisk = written[0]?.disk === "0" ? 0 : 1;
  const known = isNumbered ? numbers.slice(firstPeg).slice(0, pegs.length) : names;
  const { moves, skipped, fault } = sortEntries(entries, known);
  const pegNames = [...new Set(moves.flatMap(({ from = "", to = "" }) => [from, to]))].slice(0, 16);
  /** @type {CheckedList} */
  const list = { result: "short", moves: [], lines: [], state, line: 1, reason: "", skipped, pegNames };
  /** @param {CheckedList["result"]} result */
  const end = (result, reason = "") => Object.assign(list, { result, reason });
  if (written.length > maxPastedMoves || entries.length > 2 * maxPastedMoves) return end("too-long");

  // While lone numbers run 1, 2, 3, …, they may count the moves or name the disks.
  let [notSteps, notDisks] = [false, false];
  for (const move of moves) {
    list.line = move.line;
    const [from, to] = [move.from, move.to].map((name = "") => known.indexOf(name.toLowerCase()));
    if (firstPeg === undefined || from < 0 || to < 0) return end("names");

    let disk = topDisk(state, from);
    if (move.disk) {
      const named = Number(move.disk) + 1 - firstDisk;
      if (move.mayBeStep && !notSteps && named === list.moves.length + 1) notDisks ||= named !== disk;
      else if (move.mayBeStep && notDisks) return end("unreadable", say("verify-out-of-turn"));
      else [notSteps, disk] = [true, named];
    }
    const top = topDisk(state, from);
    let objection = whyIllegal(state, allowed, from, to);
    if (top && disk !== top) objection = say("illegal-not-on-top", { disk, top, peg: pegName(from) });
    else if (top && from === to) objection = say("illegal-same-peg", { disk });
    if (objection) return Object.assign(end("illegal", objection), { refused: [from, to] });
    state[disk - 1] = to;
    list.moves.push([disk, from, to]);
    list.lines.push(list.line);
  }

  const bad = fault ?? (moves.length ? undefined : skipped[0]);
  if (!bad) return end(state.map(pegName).join("") === goal ? "solved" : "short");
  list.line = bad.line;
  return end("unreadable", bad.stray ? say("verify-stray-word", { word: bad.stray }) : say("verify-two-pegs"));
}
