const KEY = "pitboard:theme";

/** Until someone chooses, the device's own setting holds. */
export function applySavedTheme(): void {
  const saved = localStorage.getItem(KEY);
  if (saved) document.documentElement.dataset.theme = saved;
}

export function switchTheme(): void {
  const { theme } = document.documentElement.dataset;
  const isDark = theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  localStorage.setItem(KEY, isDark ? "light" : "dark");
  applySavedTheme();
}
