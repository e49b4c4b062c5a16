import { call, type SentSignUp } from "@pitboard/contract";
import { differences, findTeam, isRobot, stillMissing, withSignUp } from "@pitboard/rules-core";
import { asPlainText, launchPost } from "@pitboard/rules-core/documents";
import { Check, Megaphone } from "lucide-react";
import type { ReactNode } from "react";
import { useSeason } from "../../data/season";
import { usePublicOrigin } from "../../data/use-public-origin";
import { useWrite } from "../../data/use-write";
import { t, words } from "../../language/words";
import { Button, LinkButton } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { CopyButton } from "../../ui/CopyButton";
import { Differences } from "../../ui/Differences";
import { TextArea } from "../../ui/Field";
import { Notice } from "../../ui/Notice";
import { PageHeader } from "../../ui/PageHeader";
import { Refusal } from "../../ui/Refusal";
import { toast } from "../../ui/Toasts";
import { OnlyHere } from "../online/OnlyHere";
import { Missing, SignUpSummary } from "./SignUpSummary";

/** Where the Director opens a draft to players, and approves what they send. */
export function Desk({ signUps, links }: { signUps: SentSignUp[]; links: number }): ReactNode {
  const { season, path } = useSeason();
  const waiting = signUps.filter(({ status }) => status === "waiting");
  const declined = signUps.filter(({ status }) => status === "declined");
  const entered = season.drivers.filter((driver) => !isRobot(season, driver));
  return (
    <>
      <PageHeader title={t("sign-up.title")} />
      {waiting.map((signUp) => (
        <Sent key={signUp.id} signUp={signUp} />
      ))}
      <LaunchPost links={links} />
      <Card title={t("sign-up.enteredSoFar")}>
        <p>{t("sign-up.entered", { names: entered.map(({ name }) => name) })}</p>
        <Missing missing={stillMissing(season)} />
        <div className="row">
          <LinkButton to={`${path}/set-up/review`} variant={waiting.length > 0 ? "plain" : "primary"}>
            {t("sign-up.toReview")}
          </LinkButton>
          <LinkButton to={`${path}/set-up/teams`} variant="quiet">
            {t("sign-up.toTeams")}
          </LinkButton>
        </div>
      </Card>
      {declined.map((signUp) => (
        <Sent key={signUp.id} signUp={signUp} />
      ))}
    </>
  );
}

function Sent({ signUp }: { signUp: SentSignUp }): ReactNode {
  const { id, season, rights } = useSeason();
  const { entry, teamId, driverId, sentAt, status } = signUp;
  const name = entry.team?.name ?? entry.drivers[0]?.name;
  const settle = useWrite(
    (settled: "approved" | "declined") =>
      call("PATCH /seasons/{id}/sign-ups/{signUpId}", {
        params: { id, signUpId: signUp.id },
        body: { status: settled, sentAt },
      }),
    (_, settled) => toast(t("sign-up.settled", { status: settled, name })),
  );
  const signedUp = withSignUp(season, entry, teamId);
  const takenOver =
    !teamId && !driverId && (entry.team ? findTeam(season, signedUp.teamId) : signedUp.replaced[0]);
  return (
    <Card title={t("sign-up.status", { status })}>
      <SignUpSummary draft={season} entry={entry} ownTeamId={teamId} />
      {signedUp.replaced.length > 0 && (
        <>
          <p className="muted small">
            {t("sign-up.replaces", { names: signedUp.replaced.map((it) => it.name) })}
          </p>
          <Differences differences={differences(season, signedUp.season)} />
        </>
      )}
      {takenOver && (
        <Notice tone="warn">
          {t("sign-up.takesOver", { name: takenOver.name, admin: rights.administer })}
        </Notice>
      )}
      <Refusal of={settle} />
      <div className="row">
        <Button
          variant={status === "waiting" ? "primary" : "plain"}
          icon={Check}
          aria-label={t("sign-up.approveName", { name })}
          busy={settle.isPending}
          onClick={() => settle.mutate("approved")}
        >
          {t("sign-up.approve")}
        </Button>
        {status === "waiting" && (
          <Button
            variant="quiet"
            aria-label={t("sign-up.declineName", { name })}
            busy={settle.isPending}
            onClick={() => settle.mutate("declined")}
          >
            {t("sign-up.decline")}
          </Button>
        )}
      </div>
    </Card>
  );
}

function LaunchPost({ links }: { links: number }): ReactNode {
  const { id, season, league } = useSeason();
  const { origin, onlyHere } = usePublicOrigin();
  const make = useWrite(() => call("POST /seasons/{id}/sign-up-links", { params: { id } }));
  const revoke = useWrite(
    () => call("DELETE /seasons/{id}/sign-up-links", { params: { id } }),
    () => make.reset(),
  );
  const address = make.data && `${origin}/sign-up#${make.data.secret}`;
  const text = asPlainText(launchPost(season, league.name), words, address);
  return (
    <Card title={t("sign-up.launchPost")}>
      <p className="muted">{t("sign-up.launchWhy", { links })}</p>
      {address && onlyHere && <OnlyHere />}
      {address && (
        <TextArea
          label={t("share.text")}
          hint={t("access.pitboardCannotShow")}
          readOnly
          rows={12}
          value={text}
        />
      )}
      <div className="row">
        {address ? (
          <>
            <CopyButton text={text}>{t("sign-up.copyPost")}</CopyButton>
            <CopyButton text={address} variant="quiet">
              {t("access.copyTheLink")}
            </CopyButton>
          </>
        ) : (
          <Button icon={Megaphone} busy={make.isPending} onClick={() => make.mutate()}>
            {t("sign-up.makeLink")}
          </Button>
        )}
        {links > 0 && (
          <Button variant="quiet" busy={revoke.isPending} onClick={() => revoke.mutate()}>
            {t("sign-up.revoke", { links })}
          </Button>
        )}
      </div>
      <Refusal of={make} />
      <Refusal of={revoke} />
    </Card>
  );
}
