import type { ReactNode } from "react";
import styles from "./Empty.module.css";
import { useDocumentTitle } from "./PageHeader";

interface Props {
  title: string;
  /** What to do next. */
  action?: ReactNode;
  /** It is all that the page shows, so its title is the page's. */
  wholePage?: boolean;
  children?: ReactNode;
}

export function Empty({ title, action, wholePage, children }: Props): ReactNode {
  useDocumentTitle(wholePage ? title : undefined);
  const Heading = wholePage ? "h1" : "h2";
  return (
    <div className={styles.empty}>
      <Heading>{title}</Heading>
      {children && <p className="muted">{children}</p>}
      {action && <div className="row">{action}</div>}
    </div>
  );
}
