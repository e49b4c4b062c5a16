import { useState } from "react";

/** What someone has typed but not yet saved. It survives a reload; undefined means that there is none. */
export function useStoredState<Value>(name: string): [Value | undefined, (value: Value | undefined) => void] {
  const key = `pitboard:${name}`;
  const [held, setHeld] = useState(() => ({ key, value: read<Value>(key) }));
  const store = (value: Value | undefined): void => {
    setHeld({ key, value });
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
  };
  return [held.key === key ? held.value : read<Value>(key), store];
}

function read<Value>(key: string): Value | undefined {
  return JSON.parse(localStorage.getItem(key) ?? "null") ?? undefined;
}
