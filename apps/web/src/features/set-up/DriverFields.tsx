import {
  bannedIn,
  type Driver,
  driverCodes,
  type EntryList,
  findTeam,
  isRobot,
  LIMITS,
  type Retyping,
  ROLES,
  type Season,
  stintsText,
} from "@pitboard/rules-core";
import { Ellipsis, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useSeason } from "../../data/season";
import { t } from "../../language/words";
import { Button, IconButton } from "../../ui/Button";
import { Checkbox, SelectField, TextField } from "../../ui/Field";
import { Violations } from "../../ui/Refusal";
import { CountryField } from "./CountryField";
import { Declarations } from "./Declarations";
import styles from "./Editors.module.css";
import { changeDriver, moveDriver, removeDriver } from "./entry-list-edits";
import { HomeRaceField } from "./HomeRaceField";
import { RetypedName } from "./RetypedName";
import { useReturningNames } from "./use-returning-names";

interface Props {
  seat: number;
  driver: Driver;
  list: EntryList;
  onChange(list: EntryList): void;
}

export function DriverFields({ seat, driver, list, onChange }: Props): ReactNode {
  const { season: saved, ruleset } = useSeason();
  const season: Season = { ...saved, ...list };
  const [open, setOpen] = useState(false);
  const returning = useReturningNames(list, "drivers", driver.id);
  const set = (changes: Partial<Driver> & { retyped?: Retyping }): void =>
    onChange(changeDriver(list, { ...driver, ...changes }));
  const { name, teamId, role } = driver;
  const team = findTeam(list, teamId);
  const robotTeam = Boolean(team?.robots);
  const robot = isRobot(list, driver);
  const rounds = season.status !== "draft" && stintsText(season, driver);
  const seatName = robotTeam
    ? seat === 1
      ? t("set-up.firstDriver")
      : t("set-up.secondDriver")
    : t("set-up.driverSeat", { seat });
  const bans = bannedIn(season).filter(({ driverId }) => driverId === driver.id);

  return (
    <fieldset className={styles.driver} aria-label={name || t("set-up.newDriver", { seat })}>
      <div className={styles.named}>
        <TextField
          label={role ? t(`set-up.role.${role}`) : rounds ? t("set-up.driverRounds", { rounds }) : seatName}
          required
          autoFocus={name === "" && team?.name !== ""}
          autoComplete="off"
          maxLength={LIMITS.nameLength}
          suggestions={returning}
          aria-invalid={bans.length > 0}
          value={name}
          onChange={(typed) => set({ name: typed, retyped: undefined })}
        />
        <div className={styles.tools}>
          <IconButton
            icon={Ellipsis}
            label={name ? t("set-up.moreAbout", { name }) : t("set-up.moreAboutDriver")}
            aria-expanded={open}
            onClick={() => setOpen(!open)}
          />
        </div>
      </div>
      <RetypedName list="drivers" entrant={driver} onAnswer={(retyped) => set({ retyped })} />
      {ruleset.robots && !role && teamId && !robotTeam && (seat > 1 || robot) && (
        <Checkbox
          label={t("set-up.aRobotTeammate")}
          checked={robot}
          onChange={(is) =>
            set({ robot: is || undefined, carChart: undefined, skill: undefined, player: undefined })
          }
        />
      )}
      <div className={styles.more}>
        {!robot && (
          <TextField
            label={t("set-up.player")}
            maxLength={LIMITS.nameLength}
            value={driver.player ?? ""}
            onChange={(player) => set({ player: player || undefined })}
          />
        )}
        {!robot && !role && <Declarations value={driver} onChange={set} />}
        {ruleset.homeRace && !role && driver.country && (
          <HomeRaceField
            home={ruleset.homeRace(season, {
              ...driver,
              homeRound: undefined,
              homeHeld: driver.homeHeld && !driver.homeRound,
            })}
            value={driver.homeRound}
            held={driver.homeHeld ? driver.homeRound : undefined}
            onChange={(homeRound) => set({ homeRound, homeHeld: undefined })}
          />
        )}
        {open && (
          <>
            <TextField
              label={t("set-up.code")}
              maxLength={3}
              placeholder={name && driverCodes(list).get(driver.id)}
              value={driver.code ?? ""}
              onChange={(code) => set({ code: code.toUpperCase() || undefined })}
            />
            {!robot && (role || !ruleset.homeRace) && (
              <CountryField
                label={t("set-up.country")}
                value={driver.country}
                onChange={(country) => set({ country })}
              />
            )}
            {!robot && (
              <SelectField
                label={t("set-up.racesAs")}
                none={t("set-up.role.regular")}
                options={ROLES.map((value) => ({ value, label: t(`set-up.role.${value}`) }))}
                value={role}
                onChange={(chosen) => set({ role: chosen, teamId: chosen === "guest" ? undefined : teamId })}
              />
            )}
            {role !== "guest" && (
              <SelectField
                label={t("set-up.team")}
                none={t("ui.noTeam")}
                options={list.teams.map((each) => ({
                  value: each.id,
                  label: each.name || t("set-up.newTeam"),
                }))}
                value={teamId}
                onChange={(chosen) => onChange(moveDriver(list, driver, chosen))}
              />
            )}
            <Button variant="danger" icon={Trash2} onClick={() => onChange(removeDriver(list, driver.id))}>
              {t("set-up.remove")}
            </Button>
          </>
        )}
      </div>
      <Violations violations={bans} />
    </fieldset>
  );
}
