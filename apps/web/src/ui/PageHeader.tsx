import { type ReactNode, use, useEffect } from "react";
import { SeasonContext } from "../data/season";

interface Props {
  title: string;
  eyebrow?: ReactNode;
  /** Before the title: a flag, say. */
  mark?: ReactNode;
  actions?: ReactNode;
  /** A line under the title. */
  children?: ReactNode;
}

/** A page's one h1, which also names its tab in the browser. */
export function PageHeader({ title, eyebrow, mark, actions, children }: Props): ReactNode {
  useDocumentTitle(title);
  return (
    <div className="row-between">
      <div>
        {eyebrow && <p className="eyebrow">{eyebrow}</p>}
        <h1>
          {mark} {title}
        </h1>
        {children && <p className="muted">{children}</p>}
      </div>
      {actions && <div className="row screen-only">{actions}</div>}
    </div>
  );
}

export function useDocumentTitle(title: string | undefined): void {
  const seasonName = use(SeasonContext)?.season.name;
  useEffect(() => {
    if (title) document.title = [...new Set([title, seasonName, "Pitboard"])].filter(Boolean).join(" · ");
  }, [title, seasonName]);
}
