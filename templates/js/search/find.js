// Finds words in the text of every section.

/**
 * @typedef {{id?: string, number?: string, title: string, text: string}} Section
 * @typedef {{address: string, key: string, sections: Section[]}} Page
 * @typedef {{page: Page, section: Section, text: string, foldedTitle: string, foldedText: string}} Passage
 */

/** @type {Map<string, string>} letters that Unicode does not decompose, and typographer's marks */
const foldings = new Map(
  ["łl", "øo", "đd", "ıi", "ςσ", "−-", "–-", "—-", "’'", "‘'", '“"', '”"'].map((pair) => [pair[0], pair[1]]),
);

/** @param {string} character */
function foldCharacter(character) {
  let folded = foldings.get(character);
  if (!folded) {
    const lower = character.toLowerCase();
    const bare = lower.normalize("NFKD").replace(/\p{M}/gu, "");
    folded = foldings.get(bare) ?? (bare.length === 1 ? bare : lower[0]);
    foldings.set(character, folded);
  }
  return folded;
}

/** Drops case and accents but keeps every position, for the excerpts. @param {string} text */
const fold = (text) => text.replace(/[\u0080-\uffff]/g, foldCharacter).toLowerCase();

/** @param {Page[]} pages @returns {Passage[]} */
const passagesOf = (pages) =>
  pages.flatMap((page) =>
    page.sections.map((section) => {
      const text = section.text.normalize().replaceAll("\n", " ");
      return { page, section, text, foldedTitle: fold(section.title.normalize()), foldedText: fold(text) };
    }),
  );

/** @param {string} query */
const wordsOf = (query) =>
  fold(query.normalize())
    .split(/[\s"]+/)
    .filter(Boolean);

/** @param {string} text @param {string} word @returns {number} more for repeats, and for starts of words */
function weigh(text, word) {
  let weight = 0;
  for (let at = text.indexOf(word), seen = 0; at >= 0 && seen < 8; at = text.indexOf(word, at + word.length)) {
    weight += (/\w/.test(text[at - 1] ?? "") ? 0.2 : 1) / ++seen;
  }
  return weight;
}

/** @param {Passage[]} passages @param {string[]} words @returns {Passage[]} those with every word, best first */
function findPassages(passages, words) {
  const phrase = words.join(" ");
  const found = [];
  for (const passage of passages) {
    const weights = words.map((word) => 5 * weigh(passage.foldedTitle, word) + weigh(passage.foldedText, word));
    if (weights.includes(0)) continue;
    const bonus = words.length > 1 && (passage.foldedText.includes(phrase) || passage.foldedTitle.includes(phrase)) ? 5 : 0;
    found.push({ passage, score: weights.reduce((sum, weight) => sum + weight, bonus) });
  }
  return found.sort((a, b) => b.score - a.score).map(({ passage }) => passage);
}

/** @param {Passage} passage @param {string[]} words @returns {string} whole words around the first match */
function excerpt({ text, foldedText }, words) {
  const at = [words.join(" "), ...words].map((word) => foldedText.indexOf(word)).find((index) => index >= 0) ?? 0;
  const before = text.slice(Math.max(at - 50, 0), at);
  const after = text.slice(at, at + 130);
  return (
    (at > 50 ? "…" + before.replace(/^\S*\s/, "") : before) + (at + 130 < text.length ? after.replace(/\s\S*$/, "") + "…" : after)
  );
}
