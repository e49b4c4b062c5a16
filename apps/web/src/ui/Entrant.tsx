import { driverName, findDriver, findTeam, isRobot, teamName } from "@pitboard/rules-core";
import { Bot } from "lucide-react";
import type { CSSProperties, ReactNode } from "react";
import { Link } from "react-router";
import { useSeason } from "../data/season";
import styles from "./Entrant.module.css";
import { Flag } from "./Flag";

/** Sets --livery, for an element's own CSS to paint with. */
export function livery(colour: string): CSSProperties {
  return { "--livery": colour } as CSSProperties;
}

interface LiveryProps {
  colour: string;
  /** A quieter second line. */
  detail?: ReactNode;
  children: ReactNode;
}

/** A name behind its team's stripe. It needs no open season. */
export function Livery({ colour, detail, children }: LiveryProps): ReactNode {
  return (
    <span className={styles.entrant} style={livery(colour)}>
      <span className={styles.name}>{children}</span>
      {detail && <span className={styles.detail}>{detail}</span>}
    </span>
  );
}

interface Props {
  id: string;
  /** Links to the career page. */
  linked?: boolean;
  detail?: ReactNode;
}

/** `teamId` is the team raced for, where that is not the driver's own. `withTeam` makes it the detail. */
export function DriverName({
  id,
  linked,
  detail,
  teamId,
  withTeam,
}: Props & { teamId?: string; withTeam?: boolean }): ReactNode {
  const { season, league, colourOf } = useSeason();
  const driver = findDriver(season, id);
  const team = findTeam(season, teamId ?? driver?.teamId);
  const name = driverName(season, id);
  return (
    <Livery colour={colourOf(team?.id)} detail={detail ?? (withTeam && team?.name)}>
      {linked ? <Link to={`/leagues/${league.id}/drivers/${id}`}>{name}</Link> : name}{" "}
      {driver && isRobot(season, driver) ? (
        <Bot role="img" aria-label="Robot" />
      ) : (
        <Flag country={driver?.country} />
      )}
    </Livery>
  );
}

export function TeamName({ id, linked, detail }: Props): ReactNode {
  const { season, league, colourOf } = useSeason();
  const name = teamName(season, id);
  return (
    <Livery colour={colourOf(id)} detail={detail}>
      {linked ? <Link to={`/leagues/${league.id}/teams/${id}`}>{name}</Link> : name}{" "}
      {findTeam(season, id)?.robots && <Bot role="img" aria-label="Robot team" />}
    </Livery>
  );
}
