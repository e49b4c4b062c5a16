import { call, type Roster, type SentSignUp } from "@pitboard/contract";
import {
  findDriver,
  isRegular,
  nameIn,
  rulesetOf,
  type Season,
  type SignUp,
  signUpOf,
} from "@pitboard/rules-core";
import { Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Navigate } from "react-router";
import { type IfMatch, type OnLatest, onLatestSeason } from "../../data/latest";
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

  const entryIn = (draft: Season, last?: SentSignUp): SignUp | undefined =>
    last && last.status !== "approved" ? last.entry : signUpOf(draft, rights);
  const entry = entryIn(season, sent);
  const onLatestEntry: OnLatest<SignUp | undefined> = (change) =>
    onLatestSeason(id)(async (latest, headers) => {
      const { signUps } = await call("GET /seasons/{id}/sign-ups", { params: { id } });
      return change(entryIn(latest.season, signUps[0]), headers);
    });
  const notice = sent?.status === "declined" && <Notice tone="warn">{t("sign-up.declined")}</Notice>;
  const send = ({ team = { name: "" }, drivers }: SignUp, headers: IfMatch): Promise<unknown> =>
    teamId
      ? call("PUT /seasons/{id}/teams/{teamId}/sign-up", {
          params: { id, teamId },
          body: { team, drivers },
          headers,
        })
      : call("PUT /seasons/{id}/drivers/{driverId}/sign-up", {
          params: { id, driverId },
          body: { ...drivers[0] },
          headers,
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
            onLatest={onLatestEntry}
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
