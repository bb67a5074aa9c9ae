/** What is wrong with the words and controls on show. tests/browser/legible.py calls this. */
window.inspect = () => {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const SLACK = 2;
  // These lie over the page by design, and cards lie over each other.
  const FLOATING = ".toast, .reaction, .card, .d20, .stamp";
  const HOLDERS = "button, .button, .choice, .panel, .note, .plate, .track-cell, .slip-cell";
  const faults = [];
  const around = (element) => (element ? [element, ...around(element.parentElement)] : []);
  const isShown = (element) =>
    element.checkVisibility({ checkVisibilityCSS: true, checkOpacity: true }) &&
    around(element).every((each) => getComputedStyle(each).clipPath !== "inset(50%)");

  function boxesOf(node, from = 0, to = node.length) {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  }

  /** A line's box is taller than its letters. */
  function inked({ left, right, top, bottom, height }) {
    return { left, right, top: top + height / 4, bottom: bottom - height / 4 };
  }

  const sticksOut = (box, limit, low, high) =>
    box[low] < limit[low] - SLACK || box[high] > limit[high] + SLACK;

  /** As much of the box as its ancestors let be seen. What they hide for good is a fault. */
  function clipped(box, element, words) {
    const name = element.closest("bdi");
    const em = Number.parseFloat(getComputedStyle(element).fontSize);
    for (const outer of around(element).slice(0, -1)) {
      const style = getComputedStyle(outer);
      const limit = outer.getBoundingClientRect();
      for (const [overflow, low, high] of [
        [style.overflowX, "left", "right"],
        [style.overflowY, "top", "bottom"],
      ]) {
        if (overflow === "visible" || !sticksOut(box, limit, low, high)) continue;
        const isShortenedName = outer === name && limit.width >= 2.5 * em;
        if (!/auto|scroll/.test(overflow) && !isShortenedName) faults.push(`cut: ${words}`);
        box[low] = Math.max(box[low], limit[low]);
        box[high] = Math.min(box[high], limit[high]);
      }
      if (box.top >= box.bottom || box.left >= box.right) return [];
    }
    const holder = element.closest(HOLDERS)?.getBoundingClientRect();
    const spills =
      holder &&
      (sticksOut(box, holder, "left", "right") || sticksOut(box, holder, "top", "bottom"));
    if (spills) faults.push(`spills: ${words}`);
    if (box.left < -SLACK || box.right > innerWidth + SLACK) faults.push(`off screen: ${words}`);
    return box;
  }

  function checkWords(node) {
    for (const { 0: word, index } of node.data.matchAll(/\p{L}{2,}/gu)) {
      const parts = boxesOf(node, index, index + word.length);
      const isSplit = parts.some(({ top }) => Math.abs(top - parts[0].top) > parts[0].height / 2);
      const width = parts.reduce((sum, part) => sum + part.width, 0);
      if (isSplit && width < 0.6 * innerWidth) faults.push(`broken: ${word}`);
    }
  }

  scrollTo(0, 0);
  const lines = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const [element, words] = [node.parentElement, node.data.trim()];
    if (!words || element.closest(`${FLOATING}, textarea, option`) || !isShown(element)) continue;
    if (!element.closest("bdi, code")) checkWords(node);
    const isPinned = around(element).some((each) => getComputedStyle(each).position === "sticky");
    const isFaint = around(element).some((each) => getComputedStyle(each).opacity < 0.9);
    for (const box of boxesOf(node).flatMap((each) => clipped(inked(each), element, words)))
      lines.push({ ...box, node, words, isPinned, isFaint });
  }
  for (const [at, one] of lines.entries()) {
    for (const other of lines.slice(at + 1)) {
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      if (one.node !== other.node && one.isPinned === other.isPinned && across > 1 && down > 1)
        faults.push(`overlap: ${one.words} / ${other.words}`);
    }
  }

  const isOnTop = (element, { left, right, top, bottom }) => {
    const found = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return Boolean(found) && element.contains(found);
  };
  const inSight = lines
    .filter(
      (line) =>
        !line.isFaint &&
        /\p{L}\p{L}/u.test(line.words) &&
        isOnTop(line.node.parentElement.closest("button") ?? line.node.parentElement, line),
    )
    .map(({ left, top, right, bottom, words }) => [words, left, top, right, bottom]);
  const moves = [...scope.querySelectorAll(".play .controls button")].filter(isShown);
  const belowTheEdge = moves
    .filter((move) => move.getBoundingClientRect().bottom > innerHeight + SLACK)
    .map((move) => `below the edge: ${move.dataset.key}`);

  const controls = scope.querySelectorAll("button, a.button, input, select, summary");
  for (const control of [...controls].filter(isShown)) {
    control.scrollIntoView({ block: "center" });
    const box = control.getBoundingClientRect();
    if (!isOnTop(control, box) || box.left < -SLACK || box.right > innerWidth + SLACK)
      faults.push(`out of reach: ${control.ariaLabel ?? control.textContent}`);
  }
  scope.scrollTo(0, 0);
  scrollTo(0, 0);
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");

  const labels = [...document.querySelectorAll("body *")].flatMap((each) =>
    ["aria-label", "aria-valuetext", "title", "alt", "placeholder"].map(
      (name) => each.getAttribute(name) ?? "",
    ),
  );
  const untranslated = "noscript, #too-old, code, .language-choice option + option";
  const texts = [...document.querySelectorAll(`body *:not(${untranslated})`)].flatMap((each) =>
    [...each.childNodes].map((node) => node.nodeValue ?? ""),
  );
  return { faults, belowTheEdge, inSight, said: [document.title, ...labels, ...texts].join("\n") };
};
