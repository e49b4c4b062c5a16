import { call, type ResponseOf, send as request } from "@pitboard/contract";
import { rulesetOf, type SignUp, seasonOf } from "@pitboard/rules-core";
import { useQuery } from "@tanstack/react-query";
import { Pencil } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { type OnLatest, onLatest } from "../../data/latest";
import { usePublicOrigin } from "../../data/use-public-origin";
import { useStoredState } from "../../data/use-stored-state";
import { t, tell } from "../../language/words";
import { Button, LinkButton } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { CopyButton } from "../../ui/CopyButton";
import { Loaded, Loading } from "../../ui/Loaded";
import { Notice } from "../../ui/Notice";
import { PageHeader } from "../../ui/PageHeader";
import { DeadLink, useSecret } from "../access/SecretLink";
import { SignUpForm } from "./SignUpForm";
import { DraftCalendar, SignUpSummary } from "./SignUpSummary";

/** A visitor hears of no change to a private league, so the page asks now and then. */
const ASK_EVERY_MS = 5000;

type Offer = ResponseOf<"POST /sign-ups/preview">;
type Status = ResponseOf<"POST /sign-ups/status">;

/** Where the launch post's link leads. */
export function SignUpLinkPage(): ReactNode {
  const secret = useSecret();
  const { data, error } = useQuery({
    queryKey: ["sign-up", secret],
    queryFn: () => call("POST /sign-ups/preview", { body: { secret } }),
  });
  if (data) return <OwnSignUp key={data.seasonId} offer={data} secret={secret} />;
  return error ? <DeadLink error={error} /> : <Loading />;
}

function newKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(24)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
}

function OwnSignUp({ offer, secret }: { offer: Offer; secret: string }): ReactNode {
  const [kept, keep] = useStoredState<string>(`sign-up-key:${offer.seasonId}`);
  const [fresh, setFresh] = useState(newKey);
  const key = kept ?? fresh;
  const [changing, setChanging] = useState(false);
  const { origin } = usePublicOrigin();
  const draft = useMemo(() => offer.draft && seasonOf(offer.draft), [offer]);
  const queryKey = ["sign-up-status", key];
  const status = useQuery({
    queryKey,
    queryFn: () => call("POST /sign-ups/status", { body: { key } }),
    refetchInterval: ({ state }) => state.data?.signUp?.status === "waiting" && ASK_EVERY_MS,
  });
  const onLatestStatus = onLatest<Status>(queryKey, () =>
    request("POST /sign-ups/status", { body: { key } }),
  );
  const onLatestEntry: OnLatest<SignUp | undefined> = (change) =>
    onLatestStatus(({ signUp }, headers) => change(signUp?.entry, headers));
  const send = (entry: SignUp): Promise<unknown> => {
    // Before it is sent: if the answer is lost, the sign-up must still be this phone's.
    keep(key);
    return call("POST /sign-ups", { body: { secret, key, entry } });
  };
  const signUpAnother = (): void => {
    keep(undefined);
    setFresh(newKey());
  };

  const show = ({ signUp, isPlayerLink }: Status): ReactNode => {
    if (signUp?.status === "approved") {
      return (
        <Card title={t("sign-up.youAreIn")}>
          <p>{t("sign-up.approvedAs", { isPlayerLink, inTeam: Boolean(signUp.entry.team) })}</p>
          <div className="row">
            <LinkButton to={isPlayerLink ? `/team#${key}` : `/seasons/${offer.seasonId}`} variant="primary">
              {t("sign-up.openSeason")}
            </LinkButton>
            {isPlayerLink && (
              <CopyButton text={`${origin}/team#${key}`}>{t("sign-up.copyPlayerLink")}</CopyButton>
            )}
            {draft && !isPlayerLink && (
              <Button variant="quiet" onClick={signUpAnother}>
                {t("sign-up.another")}
              </Button>
            )}
          </div>
        </Card>
      );
    }
    if (!draft) return <Notice>{t("sign-up.over")}</Notice>;
    if (signUp?.status === "waiting" && !changing) {
      return (
        <Card title={t("sign-up.waiting")}>
          <SignUpSummary draft={draft} entry={signUp.entry} />
          <p className="muted">{t("sign-up.comeBack")}</p>
          <div className="row">
            <Button icon={Pencil} onClick={() => setChanging(true)}>
              {t("sign-up.change")}
            </Button>
            <CopyButton text={`${origin}/team#${key}`}>{t("sign-up.copyPlayerLink")}</CopyButton>
          </div>
        </Card>
      );
    }
    return (
      <>
        {signUp?.status === "declined" && <Notice tone="warn">{t("sign-up.declined")}</Notice>}
        <SignUpForm
          draft={draft}
          name={`sign-up:${offer.seasonId}`}
          from={signUp?.entry}
          onLatest={onLatestEntry}
          send={send}
          onSent={() => setChanging(false)}
        />
      </>
    );
  };

  return (
    <div className="stack narrow">
      <PageHeader eyebrow={offer.league} title={t("sign-up.for", { season: offer.name })}>
        {draft && tell(rulesetOf(draft).name)}
      </PageHeader>
      <Loaded query={status}>{show}</Loaded>
      {draft && <DraftCalendar draft={draft} />}
    </div>
  );
}
