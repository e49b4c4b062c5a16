import { call } from "@pitboard/contract";
import { counted, type Season } from "@pitboard/rules-core";
import { matchNames, type NameMerge } from "@pitboard/rules-core/sheets";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useMemo } from "react";
import { leagueKey } from "../../data/league";
import { Badge } from "../../ui/Badge";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { SelectField } from "../../ui/Field";
import styles from "./Import.module.css";

const LISTS = [
  { list: "drivers", noun: "driver" },
  { list: "teams", noun: "team" },
] as const;

interface Props {
  leagueId?: string;
  /** Missing while the sheet has faults, which a merge may have caused: it can still be undone. */
  season?: Season;
  merges: readonly NameMerge[];
  onChange(merges: NameMerge[]): void;
}

/** Who the league knows already, who is new, and who may be a known name spelt another way. */
export function Names({ leagueId: id = "", season, merges, onChange }: Props): ReactNode {
  const { data: known } = useQuery({
    queryKey: [...leagueKey(id), "names"],
    queryFn: () => call("GET /leagues/{id}/names", { params: { id } }),
    enabled: id !== "",
  });
  const lists = useMemo(
    () =>
      LISTS.map((each) => ({
        ...each,
        matches: season ? matchNames(season, each.list, known?.[each.list] ?? []) : [],
      })).filter(({ matches }) => matches.length > 0),
    [season, known],
  );
  if (lists.length + merges.length === 0) return null;
  const merge = (added: NameMerge): void => onChange([...merges, added]);
  const doubtful = lists.flatMap(({ list, matches }) =>
    matches.filter(({ nearMisses }) => nearMisses.length > 0).map((match) => ({ list, ...match })),
  );

  return (
    <Card title="Names" action={doubtful.length > 0 && <Badge tone="warn">{doubtful.length} to check</Badge>}>
      {doubtful.length + merges.length > 0 && (
        <ul className="ruled-list">
          {doubtful.map(({ list, name, nearMisses }) => (
            <li key={`${list} ${name}`} className={styles.line}>
              <p>
                <strong>{name}</strong> will be added as new, unless it is another spelling.
              </p>
              {nearMisses.slice(0, 3).map((to) => (
                <Button key={to} onClick={() => merge({ list, from: name, to })}>
                  Merge into {to}
                </Button>
              ))}
            </li>
          ))}
          {merges.map((merged) => (
            <li key={`${merged.list} ${merged.from}`} className={styles.line}>
              <p>
                <strong>{merged.from}</strong> is read as <strong>{merged.to}</strong>.
              </p>
              <Button onClick={() => onChange(merges.filter((other) => other !== merged))}>
                Keep them apart
              </Button>
            </li>
          ))}
        </ul>
      )}
      {lists.map(({ list, noun, matches }) => {
        const fresh = matches.filter((match) => !match.known).length;
        const everyone = [...new Set([...(known?.[list] ?? []), ...matches.map(({ name }) => name)])].sort();
        return (
          <details key={list}>
            <summary>
              {counted(matches.length, noun)}: {matches.length - fresh} known to the league, {fresh} new
            </summary>
            <ul className="ruled-list">
              {matches.map(({ name, known: isKnown }) => (
                <li key={name} className={styles.line}>
                  <p>{name}</p>
                  {isKnown ? (
                    <Badge tone="good">Known</Badge>
                  ) : (
                    <SelectField
                      label={`${name} is`}
                      hideLabel
                      none={`A new ${noun}`}
                      options={everyone
                        .filter((other) => other !== name)
                        .map((value) => ({ value, label: `Same as ${value}` }))}
                      value={undefined}
                      onChange={(to) => to && merge({ list, from: name, to })}
                    />
                  )}
                </li>
              ))}
            </ul>
          </details>
        );
      })}
    </Card>
  );
}
