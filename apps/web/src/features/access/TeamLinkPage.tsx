import { call } from "@pitboard/contract";
import { type ReactNode, useEffect } from "react";
import { useNavigate } from "react-router";
import { useWrite } from "../../data/use-write";
import { useViewer } from "../../data/viewer";
import { Loading } from "../../ui/Loaded";
import { toast } from "../../ui/Toasts";
import { FormPage } from "./FormPage";
import { DeadLink, useSecret } from "./SecretLink";

/** Scanning the code is all that a player does. Only somebody with an account to lose is asked first. */
export function TeamLinkPage(): ReactNode {
  const secret = useSecret();
  const viewer = useViewer();
  const navigate = useNavigate();
  const open = useWrite(
    () => call("POST /team-sessions", { body: { secret } }),
    ({ team, leagueId, seasonId }) => {
      toast(`You are playing for ${team}.`);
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
    <FormPage title="Use this team link?" write={open} submitLabel="Play for the team">
      <p>
        You are signed in as <strong>{account.name}</strong>. With the link, this browser has one team's
        rights instead, until you sign in again.
      </p>
    </FormPage>
  );
}
