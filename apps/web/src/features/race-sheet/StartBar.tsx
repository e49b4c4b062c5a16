import { call } from "@pitboard/contract";
import { counted, fieldAt, type RaceSheet } from "@pitboard/rules-core";
import { Flag, Play, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import { useRound, useSeason } from "../../data/season";
import { useWrite } from "../../data/use-write";
import { ActionBar } from "../../ui/ActionBar";
import { Button, LinkButton } from "../../ui/Button";
import { Refusal } from "../../ui/Refusal";
import { toast } from "../../ui/Toasts";

export function StartBar({ sheet }: { sheet: RaceSheet | undefined }): ReactNode {
  const { season, rights, ruleset } = useSeason();
  const { n, round, path, params } = useRound();
  const navigate = useNavigate();
  const takeBack = (): Promise<unknown> => call("DELETE /seasons/{id}/rounds/{n}/start", { params });
  const undo = useWrite(takeBack);
  const start = useWrite(
    () => call("POST /seasons/{id}/rounds/{n}/start", { params }),
    () => {
      void navigate(`${path}/race`);
      toast("The race has started.", takeBack);
    },
  );
  if (!rights.direct || round.result || season.status !== "running") return null;

  const undeclared = fieldAt(season, n).filter(
    ({ id, teamId = "" }) => !round.setups[id] && !round.absentia.includes(teamId),
  );
  let note =
    ruleset.setups && undeclared.length > 0
      ? `${counted(undeclared.length, "car")} will run on the default setup`
      : "";
  if (sheet?.gridRollsDue.length) note = "The grid is waiting for dice";

  return (
    <>
      <Refusal of={round.started ? undo : start} />
      {round.started && !start.isPending ? (
        <ActionBar>
          <Button variant="quiet" icon={Undo2} busy={undo.isPending} onClick={() => undo.mutate()}>
            Undo start
          </Button>
          <LinkButton to={`${path}/result`} variant="primary" size="large" icon={Flag}>
            Enter result
          </LinkButton>
        </ActionBar>
      ) : (
        <ActionBar note={note}>
          <Button
            variant="primary"
            size="large"
            icon={Play}
            busy={start.isPending}
            onClick={() => start.mutate()}
          >
            Start the race
          </Button>
        </ActionBar>
      )}
    </>
  );
}
