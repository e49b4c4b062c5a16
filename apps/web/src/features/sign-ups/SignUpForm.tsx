import {
  differences,
  homeChoices,
  LIMITS,
  LIVERIES,
  roundName,
  rulesetOf,
  type Season,
  type SignUp,
  withSignUp,
} from "@pitboard/rules-core";
import { Plus, Send, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import type { IfMatch, OnLatest } from "../../data/latest";
import { useSharedForm } from "../../data/use-shared-form";
import { t } from "../../language/words";
import { Button, IconButton } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { Choice } from "../../ui/Choice";
import { Checkbox, SelectField, TextField } from "../../ui/Field";
import { Form } from "../../ui/Form";
import { NotSaved } from "../../ui/NotSaved";
import { CountryField } from "../set-up/CountryField";
import { mergeSignUps } from "./merge-sign-ups";

type Entered = SignUp["drivers"][number];

interface Props {
  draft: Season;
  /** What is typed is kept on the device under this name, until it is sent. */
  name: string;
  /** What was last sent, or what the draft has. */
  from?: SignUp;
  /** The way to its newest version, which a teammate or the Director may have changed. */
  onLatest: OnLatest<SignUp | undefined>;
  /** The sender plays for this team or driver already, so they cannot enter as the other, or as somebody else. */
  isOwn?: boolean;
  send(entry: SignUp, headers: IfMatch): Promise<unknown>;
  onSent(): void;
}

/** A team's or a lone driver's declarations, as this season's rules ask for them. */
export function SignUpForm({ draft, name, from, onLatest, isOwn, send, onSent }: Props): ReactNode {
  const { fixedTeams } = rulesetOf(draft);
  const form = useSharedForm<SignUp | undefined, SignUp>({
    name,
    view: from,
    onLatest,
    savedIn: (latest) => latest ?? from ?? blank(draft, true),
    merge: mergeSignUps,
    alwaysSends: true,
    save: send,
    onSaved: onSent,
  });
  const { value: entry, edit: setTyped, write: sending } = form;
  const { team, drivers } = entry;
  const liveries = LIVERIES.filter(
    ({ colour }) => !draft.teams.some((other) => other.colour === colour && colour !== team?.colour),
  ).map((each) => ({ value: each.colour as string, label: t(`set-up.livery.${each.name}`) }));
  if (team?.colour && !liveries.some(({ value }) => value === team.colour))
    liveries.unshift({ value: team.colour, label: t("set-up.custom") });

  return (
    <Form onSubmit={sending.mutate}>
      {!isOwn && (fixedTeams?.allowsSoloDrivers ?? true) && (
        <Choice
          label={t("sign-up.entering")}
          options={[
            { value: "team", label: t("sign-up.asTeam") },
            { value: "alone", label: t("sign-up.alone") },
          ]}
          value={team ? "team" : "alone"}
          onChange={(chosen) => {
            const empty = blank(draft, chosen === "team");
            setTyped({ ...empty, drivers: empty.drivers.map((seat, index) => drivers[index] ?? seat) });
          }}
        />
      )}
      {team && (
        <Card title={t("sign-up.yourTeam")}>
          <div className="fields">
            <TextField
              label={t("set-up.teamName")}
              required
              maxLength={LIMITS.nameLength}
              value={team.name}
              onChange={(teamName) => setTyped({ ...entry, team: { ...team, name: teamName } })}
            />
            <SelectField
              label={t("set-up.livery")}
              none={t("sign-up.anyColour")}
              options={liveries}
              value={team.colour}
              onChange={(colour) => setTyped({ ...entry, team: { ...team, colour } })}
            />
          </div>
        </Card>
      )}
      {drivers.map((driver, index) => (
        <Card
          key={index}
          title={t("set-up.driverSeat", { seat: index + 1 })}
          action={
            !fixedTeams &&
            index > 0 && (
              <IconButton
                icon={Trash2}
                label={t("sign-up.removeSeat", { seat: index + 1 })}
                onClick={() => setTyped({ ...entry, drivers: drivers.toSpliced(index, 1) })}
              />
            )
          }
        >
          <Seat
            draft={draft}
            seat={index + 1}
            driver={driver}
            named={isOwn && !team}
            onChange={(changed) => setTyped({ ...entry, drivers: drivers.with(index, changed) })}
          />
        </Card>
      ))}
      {team && drivers.length < (fixedTeams?.cars ?? LIMITS.drivers) && (
        <Button
          variant="quiet"
          icon={Plus}
          onClick={() => setTyped({ ...entry, drivers: [...drivers, { name: "" }] })}
        >
          {t("set-up.addADriver")}
        </Button>
      )}
      <NotSaved
        form={form}
        compare={(theirs, mine) => {
          const entered = withSignUp(draft, theirs);
          return differences(entered.season, withSignUp(entered.season, mine, entered.teamId).season);
        }}
      />
      <Button type="submit" variant="primary" size="large" icon={Send} busy={sending.isPending}>
        {t("sign-up.send")}
      </Button>
    </Form>
  );
}

function blank(draft: Season, asTeam: boolean): SignUp {
  const seats = asTeam ? (rulesetOf(draft).fixedTeams?.cars ?? 1) : 1;
  return {
    team: asTeam ? { name: "" } : undefined,
    drivers: Array.from({ length: seats }, () => ({ name: "" })),
  };
}

interface SeatProps {
  draft: Season;
  seat: number;
  driver: Entered;
  named?: boolean;
  onChange(driver: Entered): void;
}

function Seat({ draft, seat, driver, named, onChange }: SeatProps): ReactNode {
  const { robots, carCharts, homeRace } = rulesetOf(draft);
  const { name, robot, country, homeRoundId } = driver;
  const set = (changes: Partial<Entered>): void => onChange({ ...driver, ...changes });
  const text = (field: "player" | "carChart" | "skill") => ({
    maxLength: LIMITS.nameLength,
    value: driver[field] ?? "",
    onChange: (value: string) => set({ [field]: value || undefined }),
  });
  const skills = carCharts?.skills(draft.options);
  const newcomer = { id: "", name, country };
  const home = country ? homeRace?.(draft, newcomer).round : undefined;
  const choices = draft.rounds.filter(
    ({ id }, index) => id === homeRoundId || homeChoices(draft, newcomer).includes(index + 1),
  );
  return (
    <fieldset className="fields" aria-label={t("set-up.driverSeat", { seat })}>
      <TextField
        label={t("sign-up.driverName")}
        required
        readOnly={named}
        autoComplete="off"
        maxLength={LIMITS.nameLength}
        value={name}
        onChange={(typed) => set({ name: typed })}
      />
      {robots && (seat > 1 || robot) && (
        <Checkbox
          label={t("set-up.aRobotTeammate")}
          checked={robot ?? false}
          onChange={(is) => onChange({ name, robot: is || undefined })}
        />
      )}
      {!robot && (
        <>
          <TextField label={t("set-up.player")} hint={t("sign-up.playerHint")} required {...text("player")} />
          <CountryField
            label={homeRace ? t("set-up.homeCountry") : t("set-up.country")}
            value={country}
            onChange={(chosen) => set({ country: chosen, homeRoundId: undefined })}
          />
          {choices.length > 0 ? (
            <SelectField
              label={t("set-up.homeRace")}
              none={t("set-up.pickOne")}
              options={choices.map((round) => ({
                value: round.id,
                label: `${draft.rounds.indexOf(round) + 1}. ${round.circuit}`,
              }))}
              value={homeRoundId}
              onChange={(id) => set({ homeRoundId: id })}
            />
          ) : (
            home && <p className="muted">{t("sign-up.homeIs", { round: roundName(draft, home) })}</p>
          )}
          {carCharts && (
            <TextField
              label={t("set-up.carChart")}
              suggestions={draft.drivers.flatMap(({ carChart }) => carChart ?? [])}
              {...text("carChart")}
            />
          )}
          {skills && <TextField label={t("set-up.skill")} suggestions={skills} {...text("skill")} />}
        </>
      )}
    </fieldset>
  );
}
