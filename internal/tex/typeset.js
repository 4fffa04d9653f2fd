// Runs beside Temml inside the build. It returns MathML with a mark wherever Go
// has to fill in a number: U+FDD0, a letter for the kind, its text, U+FDD1.

/** @type {string[]} the arguments of this formula's \label, \ref and \eqref */
let names = [];

/** @param {Expander} expander @returns {number} */
const takeName = (expander) => {
  const tokens = expander.consumeArgs(1)[0].map((token) => token.text);
  return names.push(tokens.reverse().join("").trim()) - 1;
};

/** @type {Record<string, unknown>} */
const macros = {
  ...temml.definePreamble("\\let\\temml@label\\label"),
  "\\label": (/** @type {Expander} */ e) => `\\temml@label{${takeName(e)}}`,
  "\\ref": (/** @type {Expander} */ e) => `\\text{\uFDD0R${takeName(e)}\uFDD1}`,
  "\\eqref": (/** @type {Expander} */ e) => `\\text{\uFDD0E${takeName(e)}\uFDD1}`,
  "\\DeclareMathOperator": "\\def#1{\\operatorname{#2}}",
  "\\qedhere": "",
};

/** @param {string} name @param {string} body */
function define(name, body) {
  macros["\\" + name] = body;
}

/**
 * Respells the environments that Temml lacks, keeping every position.
 * @param {string} tex
 */
function respell(tex) {
  if (tex.includes("{eqnarray")) tex = tex.replace(/&(\s*(?:[^&\\\s]*|\\[a-zA-Z]+)\s*)&/g, "&$1 ");
  return tex
    .replace(/\{(?:eqnarray|flalign)(\*?)\}/g, (all, star) => `{align${star}}`.padEnd(all.length))
    .replaceAll("{displaymath}", "{equation*}  ");
}

/** @param {MathNode} node @returns {MathNode[]} */
const descendants = (node) => [node, ...(node.children ?? []).flatMap(descendants)];

/** @param {MathNode} node */
const labelsIn = (node) => descendants(node).flatMap((n) => (n.label ? [names[Number(n.label)]] : []));

/** @param {string} tag @param {string[]} labels */
const rowMark = (tag, labels) => `\uFDD0N${[tag, ...labels].join("\uFDD2")}\uFDD1`;

/**
 * Marks each numbered row. The number of a single row goes after the formula, so
 * that it can stay in view while the formula scrolls.
 * @param {MathNode} math
 */
function markRows(math) {
  const table = math.children[0];
  if (table?.type !== "mtable" || table.style?.width !== "100%") {
    const labels = names.length ? labelsIn(math) : [];
    return math.toMarkup() + (labels.length ? rowMark("", labels) : "");
  }
  const rows = table.children;
  const isMultline = rows[0].children[0].style?.width === "7.5%";
  let after = "";
  for (const row of rows) {
    const cell = row.children[row.children.length - 1];
    const inside = descendants(cell);
    const tag = inside.map((node) => node.text ?? "").join("");
    const counts = !isMultline || row === rows[rows.length - 1];
    const labels = counts ? labelsIn(isMultline ? table : row) : [];
    const isAutomatic = counts && inside.some((node) => node.classes?.includes("tml-eqn"));
    const mark = tag || isAutomatic || labels.length ? rowMark(tag, labels) : "";
    if (rows.length === 1) {
      [after, row.children, table.style] = [mark, row.children.slice(1, -1), {}];
    } else {
      cell.classes = ["tml-right"];
      cell.children = [/** @type {MathNode} */ ({ toMarkup: () => mark })];
    }
    delete row.attributes.id;
  }
  return math.toMarkup() + after;
}

/**
 * @param {string} tex @param {boolean} displayMode
 * @returns {string} MathML, or "!", the position of a fault, a space and its message
 */
function typeset(tex, displayMode) {
  names = [];
  try {
    const hasEnvironment = tex.includes("\\begin");
    const math = temml.__renderToMathMLTree(hasEnvironment ? respell(tex) : tex, {
      displayMode,
      macros: { ...macros }, // a copy, so that no formula can change another
      throwOnError: true,
      wrap: tex.length > 24 ? "tex" : "none", // a long formula must break on a phone
    });
    const markup = displayMode ? markRows(math) : math.toMarkup();
    if (!names.length) return markup;
    return markup.replace(/(\uFDD0[RE])(\d+)/g, (_, kind, i) => kind + names[i]);
  } catch (/** @type {any} */ fault) {
    if (fault.name === "InternalError" || fault.message.startsWith("too many arguments")) throw fault; // the engine is exhausted
    if (fault.name !== "ParseError") return "!0 something is missing here, such as the argument of a command or of ^";
    const message = fault.message.replace(/ at (position \d+|end of input):.*/s, "").trim();
    return `!${fault.position ?? 0} ${message}`;
  }
}
