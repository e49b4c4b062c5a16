import { call } from "@pitboard/contract";
import { type ReactNode, useEffect } from "react";
import { useNavigate } from "react-router";
import { useWrite } from "../../data/use-write";
import { useViewer } from "../../data/viewer";
import { rich, t } from "../../language/words";
import { Loading } from "../../ui/Loaded";
import { toast } from "../../ui/Toasts";
import { FormPage } from "./FormPage";
import { DeadLink, useSecret } from "./SecretLink";

/** Scanning the code is all that a player does. Only somebody with an account to lose is asked first. */
export function PlayerLinkPage(): ReactNode {
  const secret = useSecret();
  const viewer = useViewer();
  const navigate = useNavigate();
  const open = useWrite(
    () => call("POST /team-sessions", { body: { secret } }),
    ({ team, driver, leagueId, seasonId }) => {
      toast(team ? t("access.youPlaying", { team }) : t("access.youPlayingAs", { driver }));
      navigate(seasonId ? `/seasons/${seasonId}` : `/leagues/${leagueId}`, { replace: true });
    },
  );
  const account = viewer.data?.account;
  const { mutate, isIdle } = open;
  const atOnce = isIdle && !viewer.isPending && !account;
  useEffect(() => {
    if (atOnce) mutate();
  }, [atOnce, mutate]);

  if (open.error) return <DeadLink error={open.error} />;
  if (!account) return <Loading />;
  return (
    <FormPage title={t("access.usePlayerLink")} write={open} submitLabel={t("access.useTheLink")}>
      <p>
        {rich("access.youSignedLink", { name: account.name }, { strong: (text) => <strong>{text}</strong> })}
      </p>
    </FormPage>
  );
}
