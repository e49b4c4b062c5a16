import { useMutation } from "@tanstack/react-query";
import { FileSpreadsheet } from "lucide-react";
import { type ReactNode, useState } from "react";
import { t } from "../../language/words";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { TextArea } from "../../ui/Field";
import { Form } from "../../ui/Form";
import { Refusal } from "../../ui/Refusal";
import type { Draft } from "./draft";
import styles from "./Import.module.css";
import { Layouts } from "./Layouts";
import { readDraft, UPLOAD_MB } from "./read-draft";

interface Props {
  /** A season file is a whole season, so it cannot go into one. */
  takesSeasonFiles?: boolean;
  onRead(draft: Draft): void;
}

/** The first step: a file, chosen or dropped, or cells pasted from a spreadsheet. */
export function Source({ takesSeasonFiles, onRead }: Props): ReactNode {
  const [pasted, setPasted] = useState("");
  const read = useMutation({
    mutationFn: (file: File) => readDraft(file, takesSeasonFiles),
    onSuccess: onRead,
  });
  return (
    <>
      <Refusal of={read} />
      <div className={`columns ${styles.sources}`}>
        <Card title={t("import.source.file")}>
          <label className={styles.drop}>
            <FileSpreadsheet aria-hidden />
            <span className="display">
              {read.isPending ? t("import.source.reading") : t("import.source.choose")}
            </span>
            <span className="muted small">
              {t("import.source.formats", { takesSeasonFiles, megabytes: UPLOAD_MB })}
            </span>
            <input
              type="file"
              accept={`.xlsx,.xls,.ods,.csv,.tsv,.txt,.md,.html,.htm${takesSeasonFiles ? ",.json" : ""}`}
              onChange={({ target }) => {
                const [file] = target.files ?? [];
                if (file) read.mutate(file);
                // So that the same file can be chosen again once it has been mended.
                target.value = "";
              }}
            />
          </label>
        </Card>
        <Card title={t("import.source.spreadsheet")}>
          <Form onSubmit={() => read.mutate(new File([pasted], t("import.source.pasted")))}>
            <TextArea
              label={t("import.source.paste")}
              required
              rows={5}
              wrap="off"
              value={pasted}
              onChange={setPasted}
            />
            <Button type="submit" busy={read.isPending}>
              {t("import.source.preview")}
            </Button>
          </Form>
        </Card>
      </div>
      <Layouts />
    </>
  );
}
