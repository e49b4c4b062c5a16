import { call } from "@pitboard/contract";
import { LIMITS } from "@pitboard/rules-core";
import { resultTabs } from "@pitboard/rules-core/sheets";
import { useMutation } from "@tanstack/react-query";
import { FileSpreadsheet } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { TextArea } from "../../ui/Field";
import { Form } from "../../ui/Form";
import { Refusal } from "../../ui/Refusal";
import { type Draft, UNTOUCHED } from "./draft";
import styles from "./Import.module.css";
import { Layouts } from "./Layouts";

export const PASTED = "Pasted cells";

interface Props {
  /** A season file is a whole season, so it cannot go into one. */
  takesSeasonFiles?: boolean;
  onRead(draft: Draft): void;
}

/** The first step: a file, chosen or dropped, or cells pasted from a spreadsheet. */
export function Source({ takesSeasonFiles, onRead }: Props): ReactNode {
  const [pasted, setPasted] = useState("");
  const read = useMutation({
    mutationFn: (file: File) => draftOf(file, takesSeasonFiles),
    onSuccess: onRead,
  });
  return (
    <>
      <Refusal of={read} />
      <div className={`columns ${styles.sources}`}>
        <Card title="From a file">
          <label className={styles.drop}>
            <FileSpreadsheet aria-hidden />
            <span className="display">{read.isPending ? "Reading…" : "Choose a file, or drop it here"}</span>
            <span className="muted small">
              {takesSeasonFiles ? "XLSX, CSV or a Pitboard season file" : "XLSX or CSV"}, up to {MEGABYTES} MB
            </span>
            <input
              type="file"
              accept={`.xlsx,.csv,.tsv,.txt${takesSeasonFiles ? ",.json" : ""}`}
              onChange={({ target }) => {
                const [file] = target.files ?? [];
                if (file) read.mutate(file);
                // So that the same file can be chosen again once it has been mended.
                target.value = "";
              }}
            />
          </label>
        </Card>
        <Card title="From your spreadsheet">
          <Form onSubmit={() => read.mutate(new File([pasted], PASTED))}>
            <TextArea
              label="Copy the cells with their headings, and paste them here"
              required
              rows={5}
              wrap="off"
              value={pasted}
              onChange={setPasted}
            />
            <Button type="submit" busy={read.isPending}>
              Preview the pasted cells
            </Button>
          </Form>
        </Card>
      </div>
      <Layouts />
    </>
  );
}

const MEGABYTES = LIMITS.uploadBytes / 2 ** 20;

async function draftOf(upload: File, takesSeasonFiles = false): Promise<Draft> {
  const title = upload.name;
  if (upload.size > LIMITS.uploadBytes)
    throw new Error(`${title} is larger than the limit of ${MEGABYTES} MB.`);
  if (!/^\s*\{/.test(await upload.slice(0, 100).text())) {
    const { tabs } = await call("POST /sheets", { file: upload });
    const [first, ...others] = resultTabs(tabs);
    return { ...UNTOUCHED, title, tabs, tab: first && others.length === 0 ? tabs.indexOf(first) : undefined };
  }
  if (!takesSeasonFiles)
    throw new Error("A season file is a whole season. Import it from the league's page.");
  const body = await new Response(upload).json().catch((error: Error) => {
    throw new Error(`${title} is not valid JSON. ${error.message}`);
  });
  return { ...UNTOUCHED, title, tabs: [], file: await call("POST /season-files", { body }) };
}
