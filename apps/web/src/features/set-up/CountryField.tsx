import { countries } from "@pitboard/rules-core";
import type { ReactNode } from "react";
import { SelectField } from "../../ui/Field";

const COUNTRIES = countries().map(({ code, name }) => ({ value: code, label: name }));

interface Props {
  label: string;
  value: string | undefined;
  onChange(country: string | undefined): void;
}

export function CountryField(props: Props): ReactNode {
  return <SelectField none="None" options={COUNTRIES} {...props} />;
}
