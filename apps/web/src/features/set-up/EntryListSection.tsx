import { call } from "@pitboard/contract";
import {
  capitalised,
  counted,
  type Driver,
  type EntryList,
  lineUp,
  NO_LIVERY,
  type Team,
  teamColours,
} from "@pitboard/rules-core";
import { Bot, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useSeason } from "../../data/season";
import { Button } from "../../ui/Button";
import { livery } from "../../ui/Entrant";
import { DriverFields } from "./DriverFields";
import styles from "./Editors.module.css";
import { freshId } from "./fresh-id";
import { SectionForm, type SectionProps } from "./SectionForm";
import { TeamFields } from "./TeamFields";

export function EntryListSection(props: SectionProps): ReactNode {
  const { id, season } = useSeason();
  return (
    <SectionForm<EntryList>
      name="entry-list"
      saved={{ teams: season.teams, drivers: season.drivers }}
      save={(body) => call("PUT /seasons/{id}/entry-list", { params: { id }, body })}
      note={({ drivers }) => counted(drivers.length, "driver")}
      {...props}
    >
      {(list, onChange) => <EntryListEditor list={list} onChange={onChange} />}
    </SectionForm>
  );
}

interface EditorProps {
  list: EntryList;
  onChange(list: EntryList): void;
}

const newDriver = (facts: Partial<Driver> = {}): Driver => ({ id: freshId(), name: "", ...facts });

function EntryListEditor({ list, onChange }: EditorProps): ReactNode {
  const { season, ruleset } = useSeason();
  const { teams, drivers } = list;
  const { fixedTeams, robots } = ruleset;
  const colours = teamColours(list);
  const solo = drivers.filter(({ teamId }) => !teamId);
  const addDriver = (teamId?: string): void =>
    onChange({ teams, drivers: [...drivers, newDriver({ teamId })] });

  function addTeam(): void {
    const team = { id: freshId(), name: "" };
    const colour = teamColours({ teams: [...teams, team], drivers }).get(team.id);
    const seats = Array.from({ length: fixedTeams?.cars ?? 1 }, () => newDriver({ teamId: team.id }));
    // The players' teams come before the robots', here and on every list of cars.
    const beforeRobots = <Row,>(rows: Row[], isRobots: (row: Row) => boolean, added: Row[]): Row[] => [
      ...rows.filter((row) => !isRobots(row)),
      ...added,
      ...rows.filter(isRobots),
    ];
    const robotTeams = teams.filter((other) => other.robots).map((other) => other.id);
    onChange({
      teams: beforeRobots<Team>(teams, ({ id }) => robotTeams.includes(id), [{ ...team, colour }]),
      drivers: beforeRobots(drivers, ({ teamId = "" }) => robotTeams.includes(teamId), seats),
    });
  }

  function addRobotTeam(predefined: EntryList): void {
    const inUse = predefined.teams.some(({ name }) => teams.some((team) => team.name === name));
    const teamId = freshId();
    onChange({
      teams: [
        ...teams,
        ...predefined.teams.map((team) => ({ ...team, id: teamId, name: inUse ? "" : team.name })),
      ],
      drivers: [
        ...drivers,
        ...predefined.drivers.map(({ name }) => newDriver({ teamId, name: inUse ? "" : name })),
      ],
    });
  }

  const driverFields = (driver: Driver, index: number): ReactNode => (
    <DriverFields
      key={driver.id}
      seat={index + 1}
      driver={driver}
      list={list}
      onChange={(changed) =>
        onChange({ teams, drivers: drivers.map((other) => (other === driver ? changed : other)) })
      }
      onRemove={() => onChange({ teams, drivers: drivers.filter((other) => other !== driver) })}
    />
  );

  const teamCard = (team: Team): ReactNode => {
    const seated = lineUp(list, team.id);
    return (
      <fieldset
        key={team.id}
        className={`${styles.team} stack-tight`}
        style={livery(colours.get(team.id) ?? NO_LIVERY)}
        aria-label={team.name || "New team"}
      >
        <TeamFields
          team={{ ...team, colour: colours.get(team.id) }}
          onChange={(changed) =>
            onChange({ drivers, teams: teams.map((other) => (other === team ? changed : other)) })
          }
          onRemove={() =>
            onChange({
              teams: teams.filter((other) => other !== team),
              drivers: drivers.filter((driver) => !seated.includes(driver)),
            })
          }
        />
        {seated.map(driverFields)}
        {seated.length < (fixedTeams?.cars ?? Number.POSITIVE_INFINITY) && (
          <Button variant="quiet" icon={Plus} onClick={() => addDriver(team.id)}>
            Add a driver
          </Button>
        )}
      </fieldset>
    );
  };

  return (
    <>
      <div className={styles.teams}>
        {teams.filter((team) => !team.robots).map(teamCard)}
        {solo.length > 0 && (
          <fieldset
            className={`${styles.team} stack-tight`}
            style={livery(NO_LIVERY)}
            aria-label="Racing alone"
          >
            <h2>Racing alone</h2>
            {solo.map(driverFields)}
          </fieldset>
        )}
      </div>
      <div className="row">
        <Button icon={Plus} onClick={addTeam}>
          Add a team
        </Button>
        {(fixedTeams?.allowsSoloDrivers ?? true) && (
          <Button icon={Plus} onClick={() => addDriver()}>
            Add a driver with no team
          </Button>
        )}
      </div>
      {robots && (
        <>
          <h2>Robot teams</h2>
          <div className={styles.teams}>{teams.filter((team) => team.robots).map(teamCard)}</div>
          <div className="row">
            {robots.speeds(season.options).map((speed) => (
              <Button key={speed} icon={Bot} onClick={() => addRobotTeam(robots.predefinedTeam(speed))}>
                Add {capitalised(speed)} robots
              </Button>
            ))}
          </div>
        </>
      )}
    </>
  );
}
