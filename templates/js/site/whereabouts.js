// Marks, in the navigation, the section being read.

addEventListener("DOMContentLoaded", () => {
  const places = [...document.querySelectorAll('.navigation a[href^="#"]')].flatMap((link) => {
    const id = link.getAttribute("href")?.slice(1) ?? "";
    const target = document.getElementById(id) ?? document.getElementById(decodeURIComponent(id));
    return target ? [{ link, target }] : [];
  });
  /** @type {Element | undefined} */
  let marked;
  const mark = () => {
    const here = places.findLast(({ target }) => target.getBoundingClientRect().top < innerHeight / 3)?.link;
    if (here === marked) return;
    marked?.removeAttribute("aria-current");
    here?.setAttribute("aria-current", "location");
    marked = here;
  };
  addEventListener("scroll", mark, { passive: true });
});
