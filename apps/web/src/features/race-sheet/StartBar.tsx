import { call } from "@pitboard/contract";
import {
  type Message,
  type RaceSheet,
  say,
  series,
  undeclaredDrivers,
  unspentWords,
} from "@pitboard/rules-core";
import { Gauge, Play } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useNavigate } from "react-router";
import { useRound, useSeason } from "../../data/season";
import { useRaceStart } from "../../data/use-race-start";
import { t, tell } from "../../language/words";
import { ActionBar } from "../../ui/ActionBar";
import { Button, LinkButton } from "../../ui/Button";
import { Refusal } from "../../ui/Refusal";
import { toast } from "../../ui/Toasts";
import { UndoStart } from "./FalseStart";

/** The Director's way to start the race, and then everyone's way to it. */
export function StartBar({ sheet }: { sheet: RaceSheet | undefined }): ReactNode {
  const { season, rights, ruleset } = useSeason();
  const { n, round, path, params, sealed } = useRound();
  const navigate = useNavigate();
  const takeBack = (): Promise<unknown> => call("DELETE /seasons/{id}/rounds/{n}/start", { params });
  const unspent = unspentWords(season, n, sealed);
  const followedByUnspent = (sentence: Message): string =>
    tell(series([sentence, ...unspent], say("fact.space")));
  const start = useRaceStart(() => {
    void navigate(`${path}/race`);
    toast(followedByUnspent(say("sheet.raceStarted")), takeBack);
  });
  if (round.result || season.status !== "running") return null;

  if (round.started && !start.isPending) {
    return (
      <ActionBar note={!rights.direct && t("sheet.raceStarted2")}>
        {rights.direct && <UndoStart />}
        <LinkButton to={`${path}/race`} variant="primary" size="large" icon={Gauge}>
          {t("sheet.toTheRace")}
        </LinkButton>
      </ActionBar>
    );
  }
  if (!rights.direct) return null;

  const undeclared = ruleset.setups ? undeclaredDrivers(season, n, sealed).length : 0;
  let note: ReactNode = t("sheet.opensRaceEvery");
  if (undeclared > 0)
    note = followedByUnspent(say("sheet.onDefault", { undeclared, more: unspent.length > 0 }));
  if (round.pickedAs) note = <Link to="#stalls">{followedByUnspent(say("sheet.stallsWerePicked"))}</Link>;
  if (sheet?.gridRollsDue.length) note = t("sheet.gridWaitingDice");
  return (
    <>
      <Refusal of={start} />
      <ActionBar note={note}>
        <Button
          variant="primary"
          size="large"
          icon={Play}
          busy={start.isPending}
          onClick={() => start.mutate()}
        >
          {t("sheet.startTheRace")}
        </Button>
      </ActionBar>
    </>
  );
}
