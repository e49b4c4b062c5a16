import { useSearchParams } from "react-router";

/** A choice kept in the address, so that it can be linked to. The first option is the default. */
export function useSearchChoice<Value extends string>(
  name: string,
  options: readonly { value: Value }[],
): [Value | undefined, (value: Value | undefined) => void] {
  const [search, setSearch] = useSearchParams();
  const chosen = options.find(({ value }) => value === search.get(name)) ?? options[0];
  const choose = (value: Value | undefined): void => {
    const changed = new URLSearchParams(search);
    if (value) changed.set(name, value);
    else changed.delete(name);
    setSearch(changed, { replace: true, preventScrollReset: true });
  };
  return [chosen?.value, choose];
}
