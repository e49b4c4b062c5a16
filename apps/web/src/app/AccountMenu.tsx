import { call } from "@pitboard/contract";
import { useQueryClient } from "@tanstack/react-query";
import { CircleUser, LogIn, SunMoon } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useLocation, useNavigate } from "react-router";
import { useWrite } from "../data/use-write";
import { useViewer } from "../data/viewer";
import { IconButton, LinkButton } from "../ui/Button";
import { Menu } from "../ui/Menu";
import { switchTheme } from "./theme";

export function AccountMenu(): ReactNode {
  const { data: viewer } = useViewer();
  const { pathname } = useLocation();
  const navigate = useNavigate();
  const client = useQueryClient();
  const signOut = useWrite(async () => {
    await call("DELETE /sessions/current");
    await navigate("/");
    await client.resetQueries();
  });
  const { account, team, needsSetup } = viewer ?? {};
  const name = account?.name ?? team?.name;

  return (
    <nav className="row" aria-label="Account">
      <IconButton icon={SunMoon} label="Switch between light and dark" onClick={switchTheme} />
      {name && (
        <Menu label={name} icon={CircleUser} variant="quiet">
          {account && <Link to="/account">Your account</Link>}
          {account?.siteAdmin && <Link to="/admin/accounts">Accounts</Link>}
          {account?.siteAdmin && <Link to="/admin/backups">Backups</Link>}
          <button type="button" onClick={() => signOut.mutate()}>
            Sign out
          </button>
        </Menu>
      )}
      {viewer && !name && !needsSetup && pathname !== "/sign-in" && (
        <LinkButton to="/sign-in" state={{ from: pathname }} variant="quiet" icon={LogIn}>
          Sign in
        </LinkButton>
      )}
    </nav>
  );
}
