import { call } from "@pitboard/contract";
import { type ReactNode, useState } from "react";
import { leagueKey, useLeague } from "../../data/league";
import { useWrite } from "../../data/use-write";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { Form } from "../../ui/Form";
import { NotYours } from "../../ui/NotYours";
import { PageHeader } from "../../ui/PageHeader";
import { Refusal } from "../../ui/Refusal";
import { toast } from "../../ui/Toasts";
import { Log } from "../log/Log";
import { type LeagueFacts, LeagueFields } from "./LeagueFields";

export function LeagueSettingsPage(): ReactNode {
  const { id, rights } = useLeague();
  if (!rights.administer) return <NotYours>A league admin changes the league's settings.</NotYours>;
  return (
    <>
      <PageHeader title="Settings" />
      <div className="columns">
        <div className="stack">
          <Identity />
          <Archive />
        </div>
        <Card title="The league's history">
          <Log
            queryKey={[...leagueKey(id), "log"]}
            fetchPage={(before) => call("GET /leagues/{id}/log", { params: { id }, query: { before } })}
          />
        </Card>
      </div>
    </>
  );
}

function Identity(): ReactNode {
  const league = useLeague();
  const [body, setBody] = useState<LeagueFacts>({ name: league.name, visibility: league.visibility });
  const save = useWrite(
    () => call("PATCH /leagues/{id}", { params: { id: league.id }, body }),
    () => toast("Saved."),
  );
  return (
    <Card title="The league">
      <Form onSubmit={save.mutate}>
        <LeagueFields value={body} onChange={setBody} />
        <Refusal of={save} />
        <Button type="submit" variant="primary" busy={save.isPending}>
          Save
        </Button>
      </Form>
    </Card>
  );
}

function Archive(): ReactNode {
  const { id, archived } = useLeague();
  const toggle = useWrite(() =>
    call("PATCH /leagues/{id}", { params: { id }, body: { archived: !archived } }),
  );
  return (
    <Card title="Archive">
      <p className="muted">
        An archived league is kept whole and can still be read, but nothing in it can change.
      </p>
      <Refusal of={toggle} />
      <Button busy={toggle.isPending} onClick={() => toggle.mutate()}>
        {archived ? "Bring the league back" : "Archive the league"}
      </Button>
    </Card>
  );
}
