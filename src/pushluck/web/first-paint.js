// Light or dark. It is a classic script, so that it runs before the first paint and never flashes.
{
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  let theme = "system";
  try {
    ({ theme } = JSON.parse(localStorage.getItem("pushluck.settings") ?? "{}"));
  } catch {
    // Storage is switched off: follow the system.
  }

  /** A browser that darkens every page spoils the dark look much less than the light one. */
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
