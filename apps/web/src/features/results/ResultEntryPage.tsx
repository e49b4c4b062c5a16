import { call } from "@pitboard/contract";
import {
  counted,
  decide,
  fieldAt,
  inFinishingOrder,
  LIMITS,
  type ResultEntry,
  sameFacts,
  withResult,
} from "@pitboard/rules-core";
import { Eraser, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router";
import { useRound, useSeason } from "../../data/season";
import { useStoredState } from "../../data/use-stored-state";
import { useWrite } from "../../data/use-write";
import { ActionBar } from "../../ui/ActionBar";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { TextField } from "../../ui/Field";
import { Flag } from "../../ui/Flag";
import { Loaded } from "../../ui/Loaded";
import { Notice } from "../../ui/Notice";
import { NotYours } from "../../ui/NotYours";
import { PageHeader } from "../../ui/PageHeader";
import { Refusal, Violations } from "../../ui/Refusal";
import { toast } from "../../ui/Toasts";
import { useRaceResult } from "../race-night/use-race";
import { CarPicker } from "./CarPicker";
import { FinishingOrder } from "./FinishingOrder";
import { ResultConflict } from "./ResultConflict";
import { type HonoursChoice, ResultPreview } from "./ResultPreview";
import { restoreResult, type SavedResult, useSavedResult } from "./use-saved-result";

export function ResultEntryPage(): ReactNode {
  const { rights } = useSeason();
  const { round, params } = useRound();
  const query = useSavedResult(params);
  if (!rights.play)
    return <NotYours>Results are entered by the league's players and its Series Director.</NotYours>;
  return (
    <Loaded query={query}>
      {(saved) => <ResultEditor key={round.id} saved={saved} onRefused={query.refetch} />}
    </Loaded>
  );
}

function ResultEditor({ saved, onRefused }: { saved: SavedResult; onRefused(): void }): ReactNode {
  const { season, rights } = useSeason();
  const { n, round, path, params } = useRound();
  const navigate = useNavigate();
  const [draft, setDraft] = useStoredState<{ entries: ResultEntry[]; tag: string }>(`result:${round.id}`);
  const [reason, setReason] = useState("");
  const [honours, setHonours] = useState<HonoursChoice>("keep");

  const latest = saved.provisional?.entries ?? saved.entries;
  const logged = useRaceResult(params.id, n) ?? [];
  const entries = inFinishingOrder(draft?.entries ?? (latest.length > 0 ? latest : logged));
  const tag = draft?.tag ?? saved.tag;
  const setEntries = (changed: ResultEntry[]): void => setDraft({ entries: changed, tag });
  const correcting = saved.entries.length > 0;

  const finish = (message: string, undoable: boolean): void => {
    setDraft(undefined);
    void navigate(path, { replace: true });
    toast(message, undoable ? () => restoreResult(params, saved.entries, "Undone") : undefined);
  };
  const save = useWrite(
    (expected: string) =>
      call("PUT /seasons/{id}/rounds/{n}/result", {
        params,
        headers: { "If-Match": expected },
        body: { entries, honours, reason: reason || undefined },
      }).catch((error) => {
        onRefused();
        throw error;
      }),
    ({ provisional }) =>
      finish(provisional ? "Sent to the Series Director." : "The result is saved.", !provisional),
  );
  const clear = useWrite(
    () => call("DELETE /seasons/{id}/rounds/{n}/result", { params, headers: { "If-Match": saved.tag } }),
    () => finish("The result is cleared.", true),
  );

  const inConflict =
    tag !== saved.tag && !save.isPending && !clear.isPending && !sameFacts(entries, inFinishingOrder(latest));
  const decision = decide(season, withResult(season, n, entries));
  const leftOut = fieldAt(season, n).filter(
    ({ id }) => !entries.some(({ driverId }) => driverId === id),
  ).length;

  return (
    <>
      <PageHeader
        title={round.circuit}
        mark={<Flag country={round.country} />}
        eyebrow={`Round ${n} · ${correcting ? "Correct" : "Enter"} the result`}
      />
      {inConflict && (
        <ResultConflict
          mine={entries}
          theirs={latest}
          onKeepTheirs={() => setDraft(undefined)}
          onSaveMine={() => save.mutate(saved.tag)}
        />
      )}
      {latest.length === 0 && logged.length > 0 && (
        <Notice>Filled in from the race log. Add the rest, and check it.</Notice>
      )}
      <div className="columns">
        <div className="stack">
          <CarPicker entries={entries} onChange={setEntries} />
          {entries.length > 0 && (
            <Card
              title="The order"
              action={
                <Button variant="quiet" icon={Eraser} onClick={() => setEntries([])}>
                  Start again
                </Button>
              }
            >
              <FinishingOrder entries={entries} scored={decision.season} onChange={setEntries} />
            </Card>
          )}
        </div>
        <div className="stack">
          <ResultPreview
            after={entries.length > 0 ? decision.season : season}
            honours={honours}
            onHonours={setHonours}
          />
          {correcting && (
            <Card>
              <TextField
                label="Reason for the correction"
                hint="Optional. It goes in the history."
                maxLength={LIMITS.reasonLength}
                value={reason}
                onChange={setReason}
              />
              {rights.direct && (
                <Button variant="danger" icon={Trash2} busy={clear.isPending} onClick={() => clear.mutate()}>
                  Clear this result
                </Button>
              )}
              <Refusal of={clear} />
            </Card>
          )}
        </div>
      </div>
      {save.error && !inConflict ? (
        <Refusal of={save} />
      ) : (
        entries.length > 0 && <Violations violations={decision.violations} />
      )}
      <ActionBar
        note={
          entries.length > 0 &&
          (leftOut > 0 ? `${counted(leftOut, "car")} left out, as not starting` : "Every car is in")
        }
      >
        <Button
          variant="primary"
          size="large"
          disabled={entries.length === 0 || inConflict}
          busy={save.isPending}
          onClick={() => save.mutate(saved.tag)}
        >
          {rights.direct ? "Save result" : "Send to the Director"}
        </Button>
      </ActionBar>
    </>
  );
}
