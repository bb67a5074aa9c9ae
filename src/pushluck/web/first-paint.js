// A classic script, so that it runs before the first paint and a dark page never flashes light.
{
  let dark = matchMedia("(prefers-color-scheme: dark)").matches;
  try {
    const { theme } = JSON.parse(localStorage.getItem("pushluck.settings") ?? "{}");
    if (theme === "dark" || theme === "light") dark = theme === "dark";
  } catch {
    // Storage is switched off: follow the system.
  }
  document.documentElement.dataset.theme = dark ? "dark" : "light";
}
