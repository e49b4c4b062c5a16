import { call, type League } from "@pitboard/contract";
import { LIMITS } from "@pitboard/rules-core";
import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router";
import { useWrite } from "../../data/use-write";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { TextField } from "../../ui/Field";
import { Form } from "../../ui/Form";
import { PageHeader } from "../../ui/PageHeader";
import { Refusal } from "../../ui/Refusal";
import { VisibilityChoice } from "./VisibilityChoice";

export function NewLeaguePage(): ReactNode {
  const [name, setName] = useState("");
  const [visibility, setVisibility] = useState<League["visibility"]>("public");
  const navigate = useNavigate();
  const create = useWrite(
    () => call("POST /leagues", { body: { name, visibility } }),
    ({ id }) => navigate(`/leagues/${id}/new-season`, { replace: true }),
  );
  return (
    <div className="narrow stack">
      <PageHeader title="Start a league">
        A league keeps its drivers, teams and records from season to season.
      </PageHeader>
      <Card>
        <Form onSubmit={create.mutate}>
          <TextField
            label="League name"
            required
            maxLength={LIMITS.nameLength}
            value={name}
            onChange={setName}
          />
          <VisibilityChoice value={visibility} onChange={setVisibility} />
          <Refusal of={create} />
          <Button type="submit" variant="primary" busy={create.isPending}>
            Create the league
          </Button>
        </Form>
      </Card>
    </div>
  );
}
