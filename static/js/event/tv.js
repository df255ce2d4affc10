// Nobody scrolls a television, so this module turns the pages of a view that is taller than the screen.

const PAGE_MS = 10000;

setInterval(() => {
  const isAtEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 2;
  scrollTo({ top: isAtEnd ? 0 : scrollY + innerHeight * 0.8, behavior: "smooth" });
}, PAGE_MS);
