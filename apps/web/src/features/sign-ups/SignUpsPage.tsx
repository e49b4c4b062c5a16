import { call, type Roster, type SentSignUp } from "@pitboard/contract";
import { findDriver, isRegular, nameIn, rulesetOf, type SignUp, signUpOf } from "@pitboard/rules-core";
import { Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Navigate } from "react-router";
import { useSeason } from "../../data/season";
import { useSignUps } from "../../data/use-sign-ups";
import { t } from "../../language/words";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { Loaded } from "../../ui/Loaded";
import { Notice } from "../../ui/Notice";
import { NotYours } from "../../ui/NotYours";
import { PageHeader } from "../../ui/PageHeader";
import { useRoster } from "../roster/use-roster";
import { Desk } from "./Desk";
import { SignUpForm } from "./SignUpForm";
import { DraftCalendar, SignUpSummary } from "./SignUpSummary";

/** A draft's sign-ups: the Director's desk, and a player's own declarations. */
export function SignUpsPage(): ReactNode {
  const { season, path, rights } = useSeason();
  const query = useSignUps();
  if (season.status !== "draft") return <Navigate to={path} replace />;
  if (!rights.play) return <NotYours>{t("sign-up.needsLink")}</NotYours>;
  return (
    <div className="stack narrow">
      <Loaded query={query}>
        {({ signUps, links }) =>
          rights.direct ? (
            <Desk signUps={signUps} links={links} />
          ) : (
            <>
              <PageHeader title={t("sign-up.yourDeclarations")}>{t("sign-up.notStarted")}</PageHeader>
              <OwnEntry sent={signUps[0]} />
              <DraftCalendar draft={season} />
            </>
          )
        }
      </Loaded>
    </div>
  );
}

function OwnEntry({ sent }: { sent?: SentSignUp }): ReactNode {
  const { id, season, league, rights } = useSeason();
  const [[teamId], [driverId = ""]] = [rights.teamIds, rights.driverIds];
  const roster = useRoster(league.id);
  const [changing, setChanging] = useState(false);
  const driver = findDriver(season, driverId);
  if (driver && (driver.teamId || !isRegular(driver))) return <Notice>{t("sign-up.enteredAlready")}</Notice>;
  if (!teamId && !(driverId && (rulesetOf(season).fixedTeams?.allowsSoloDrivers ?? true)))
    return <Notice>{t("sign-up.needsLink")}</Notice>;

  const entry = sent && sent.status !== "approved" ? sent.entry : signUpOf(season, rights);
  const notice = sent?.status === "declined" && <Notice tone="warn">{t("sign-up.declined")}</Notice>;
  const send = ({ team = { name: "" }, drivers }: SignUp): Promise<unknown> =>
    teamId
      ? call("PUT /seasons/{id}/teams/{teamId}/sign-up", { params: { id, teamId }, body: { team, drivers } })
      : call("PUT /seasons/{id}/drivers/{driverId}/sign-up", {
          params: { id, driverId },
          body: { ...drivers[0] },
        });
  const blank = ({ teams, drivers }: Roster): SignUp =>
    teamId
      ? { team: { name: nameIn(teams, teamId) }, drivers: [{ name: "" }] }
      : { drivers: [{ name: nameIn(drivers, driverId) }] };
  if (!entry || changing) {
    return (
      <Loaded query={roster}>
        {(known) => (
          <SignUpForm
            draft={season}
            name={`sign-up:${id}:${teamId ?? driverId}`}
            from={entry ?? blank(known)}
            isOwn
            send={send}
            onSent={() => setChanging(false)}
          />
        )}
      </Loaded>
    );
  }
  return (
    <Card title={t("sign-up.status", { status: sent?.status })}>
      {notice}
      <SignUpSummary draft={season} entry={entry} ownTeamId={teamId} />
      <div className="row">
        <Button variant="primary" icon={Pencil} onClick={() => setChanging(true)}>
          {t("sign-up.change")}
        </Button>
      </div>
    </Card>
  );
}
