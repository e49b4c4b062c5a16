// Loaded on the first paste, so that result entry opens without the importer.
export { listedResult } from "@pitboard/rules-core/import";
export { PastedListDialog } from "./PastedListDialog";
