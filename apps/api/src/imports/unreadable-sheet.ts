import { faultText, type SheetFault, type Spot } from "@pitboard/rules-core/sheets";

/** The upload could not be turned into cells at all. */
export class UnreadableSheet extends Error {
  readonly fault: SheetFault;

  constructor(cause: string, at?: Partial<Spot>) {
    const fault = { ...at, cause };
    super(faultText(fault));
    this.fault = fault;
  }
}
