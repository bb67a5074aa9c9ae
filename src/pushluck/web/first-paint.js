// Picks light or dark. As a classic script it runs before the first paint, so nothing flashes.
{
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  let theme = "system";
  try {
    ({ theme } = JSON.parse(localStorage.getItem("pushluck.settings") ?? "{}"));
  } catch {
    // Storage is switched off: follow the system.
  }

  /** Whether the browser darkens every page. That spoils our light look, so we use the dark. */
  const isForcedDark = () => {
    const probe = document.documentElement.appendChild(document.createElement("i"));
    Object.assign(probe.style, { colorScheme: "light", backgroundColor: "Canvas" });
    const isWhite = getComputedStyle(probe).backgroundColor === "rgb(255, 255, 255)";
    probe.remove();
    return !isWhite && !matchMedia("(forced-colors: active)").matches;
  };

  const apply = () => {
    const isDark = theme === "dark" || (theme !== "light" && systemIsDark.matches);
    const isForced = document.documentElement.toggleAttribute("data-forced-dark", isForcedDark());
    document.documentElement.dataset.theme = isDark || isForced ? "dark" : "light";
  };

  apply();
  systemIsDark.addEventListener("change", apply);
  addEventListener("settingschange", (event) => {
    if (event instanceof CustomEvent) ({ theme } = event.detail);
    apply();
  });
}
