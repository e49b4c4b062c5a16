import { call } from "@pitboard/contract";
import { useQueryClient } from "@tanstack/react-query";
import { CircleUser, Languages, LogIn, SunMoon } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useLocation, useNavigate } from "react-router";
import { chooseLanguage } from "../data/readers-language";
import { useWrite } from "../data/use-write";
import { useViewer } from "../data/viewer";
import { t } from "../language/words";
import { IconButton, LinkButton } from "../ui/Button";
import { LanguageButtons } from "../ui/LanguageButtons";
import { Menu } from "../ui/Menu";
import { toast } from "../ui/Toasts";
import { switchTheme } from "./theme";

export function AccountMenu(): ReactNode {
  const { data: viewer, isLoading } = useViewer();
  const { pathname } = useLocation();
  const navigate = useNavigate();
  const client = useQueryClient();
  const signOut = useWrite(async () => {
    await call("DELETE /sessions/current");
    await navigate("/");
    await client.resetQueries();
  });
  const { account, link, needsSetup } = viewer ?? {};
  const name = account?.name ?? link?.name;
  // All at once, so that no button moves aside for the last.
  if (isLoading) return null;

  return (
    <nav className="row" aria-label={t("app.account")}>
      <Menu label={t("ui.language")} icon={Languages} variant="quiet" iconOnly>
        <LanguageButtons
          onChoose={(language) => chooseLanguage(language).catch(() => toast(t("client.unreachable")))}
        />
      </Menu>
      <IconButton icon={SunMoon} label={t("app.switchBetweenLight")} onClick={switchTheme} />
      {name && (
        <Menu label={name} icon={CircleUser} variant="quiet">
          {account && <Link to="/account">{t("app.yourAccount")}</Link>}
          {account?.siteAdmin && <Link to="/admin/accounts">{t("app.accounts")}</Link>}
          {account?.siteAdmin && <Link to="/admin/backups">{t("app.backups")}</Link>}
          <button type="button" onClick={() => signOut.mutate()}>
            {t("app.signOut")}
          </button>
        </Menu>
      )}
      {viewer && !name && !needsSetup && pathname !== "/sign-in" && (
        <LinkButton to="/sign-in" state={{ from: pathname }} variant="quiet" icon={LogIn}>
          {t("ui.signIn")}
        </LinkButton>
      )}
    </nav>
  );
}
