import { useLayoutEffect } from "react";

/** A wall is dark, whatever the theme: a white television lights up the whole room. */
export function useDarkTheme(): void {
  useLayoutEffect(() => {
    const { dataset } = document.documentElement;
    const { theme } = dataset;
    dataset.theme = "dark";
    return () => {
      if (theme) dataset.theme = theme;
      else delete dataset.theme;
    };
  }, []);
}
