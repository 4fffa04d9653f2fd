// Fills the search dialog as the reader types.

const mostResults = 30;
const searchDialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog.search"));
const searchField = /** @type {HTMLInputElement} */ (searchDialog.querySelector("input"));
const resultList = /** @type {HTMLElement} */ (searchDialog.querySelector("ol"));
const resultCount = /** @type {HTMLElement} */ (searchDialog.querySelector("p"));
const ownPages = document.getElementById("site:pages"); // in the one-file edition
const siteRoot = document.currentScript?.getAttribute("src")?.replace(/theme\/search\.js$/, "");

/** @type {Passage[] | undefined} */
let allPassages;

/** @param {Passage} passage */
function addressOf({ page, section: { id } }) {
  if (!ownPages) return siteRoot + page.address + (id ? "#" + encodeURI(id) : "");
  if (!id) return "#page:" + encodeURI(page.key);
  return "#" + encodeURI(document.getElementById(`${page.key}/${id}`) ? `${page.key}/${id}` : id);
}

/** @param {string} text @param {string[]} words @returns {(Node | string)[]} */
function highlighted(text, words) {
  const pattern = new RegExp(words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|"), "g");
  const parts = [];
  let end = 0;
  for (const { index, 0: word } of fold(text).matchAll(pattern)) {
    parts.push(text.slice(end, index));
    end = index + word.length;
    parts.push(Object.assign(document.createElement("mark"), { textContent: text.slice(index, end) }));
  }
  return [...parts, text.slice(end)];
}

/** @param {Passage} passage @param {string[]} words */
function resultItem(passage, words) {
  const [item, link, title] = [document.createElement("li"), document.createElement("a"), document.createElement("strong")];
  const { page, section } = passage;
  const chapter = section === page.sections[0] ? "" : page.sections[0].title + " › ";
  title.append(chapter, ...highlighted(section.title, words));
  link.href = addressOf(passage);
  link.append(title, ...highlighted(excerpt(passage, words), words));
  item.append(link);
  return item;
}

function showResults() {
  const words = wordsOf(searchField.value);
  allPassages ??= passagesOf(ownPages ? JSON.parse(ownPages.textContent ?? "") : Reflect.get(window, "benaresPages"));
  const found = words.length ? findPassages(allPassages, words) : [];
  resultList.replaceChildren(...found.slice(0, mostResults).map((passage) => resultItem(passage, words)));
  const count = found.length === 1 ? "1 section" : `${found.length || "No"} sections`;
  resultCount.textContent = words.length
    ? count + (found.length > mostResults ? `; here are the best ${mostResults}` : "")
    : "Type a word or two.";
}

searchField.addEventListener("input", showResults);
if (searchField.value) showResults();

searchDialog.addEventListener("keydown", (event) => {
  const stops = [searchField, ...resultList.querySelectorAll("a")];
  const here = stops.indexOf(/** @type {HTMLInputElement} */ (event.target));
  if (event.key === "ArrowDown") stops[here + 1]?.focus();
  else if (event.key === "ArrowUp") stops[here - 1]?.focus();
  else if (event.key === "Enter" && here === 0 && !event.isComposing) stops[1]?.click();
  else if (event.key === "Escape") searchDialog.close();
  else return;
  event.preventDefault();
});

searchDialog.addEventListener("click", ({ target }) => {
  if (target === searchDialog || (target instanceof Element && target.closest("a"))) searchDialog.close();
});
