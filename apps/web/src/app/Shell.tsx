import type { ReactNode } from "react";
import { Link, Outlet, ScrollRestoration, useNavigation } from "react-router";
import { readersLanguage, useLanguage } from "../data/readers-language";
import { t } from "../language/words";
import { BackClosesDialog } from "../ui/BackClosesDialog";
import { HonoursQuestion } from "../ui/HonoursQuestion";
import { DoubleTapGuard } from "../ui/TapShield";
import { Toasts } from "../ui/Toasts";
import { AccountMenu } from "./AccountMenu";
import styles from "./Shell.module.css";

export function Shell(): ReactNode {
  const { state } = useNavigation();
  useLanguage(readersLanguage());
  return (
    <div className={styles.shell}>
      <header className={styles.bar} data-loading={state === "loading"}>
        <a className={styles.skip} href="#content">
          {t("app.skipContent")}
        </a>
        <div className={styles.barContent}>
          <Link to="/" className={styles.brand}>
            <img src="/favicon.svg" alt="" width="26" height="26" />
            <span>Pitboard</span>
          </Link>
          <AccountMenu />
        </div>
      </header>
      <main>
        <Outlet />
      </main>
      <footer className={styles.footer}>
        <Link to="/rules">{t("app.ruleReference")}</Link>
        <Link to="/api-reference">API</Link>
      </footer>
      <Toasts />
      <HonoursQuestion />
      <BackClosesDialog />
      <DoubleTapGuard />
      <ScrollRestoration />
    </div>
  );
}

/** The column that a page's content sits in. */
export function Content({ children }: { children: ReactNode }): ReactNode {
  return (
    <div id="content" className={`${styles.content} stack`}>
      {children}
    </div>
  );
}

export function SitePage(): ReactNode {
  return (
    <Content>
      <Outlet />
    </Content>
  );
}
