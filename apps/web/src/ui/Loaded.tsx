import { ApiError } from "@pitboard/contract";
import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useLocation } from "react-router";
import { useViewer } from "../data/viewer";
import { Button, LinkButton } from "./Button";
import { Empty } from "./Empty";
import styles from "./Loaded.module.css";

export function Loading(): ReactNode {
  return (
    <p className={styles.loading} role="status">
      Loading…
    </p>
  );
}

interface Props<Data> {
  query: UseQueryResult<Data>;
  children(data: Data): ReactNode;
}

/** Shows a query's data, or why there is none. What is on screen stays there through a dropped connection. */
export function Loaded<Data>({ query, children }: Props<Data>): ReactNode {
  const { data, error, refetch } = query;
  const shutOut = error instanceof ApiError && [401, 403, 404].includes(error.status);
  if (shutOut) return <ShutOut error={error} />;
  if (data !== undefined) return children(data);
  if (!error) return <Loading />;
  return (
    <Empty wholePage title="That did not load" action={<Button onClick={() => refetch()}>Try again</Button>}>
      {error.message}
    </Empty>
  );
}

function ShutOut({ error }: { error: ApiError }): ReactNode {
  const signedIn = Boolean(useViewer().data?.account);
  const { pathname } = useLocation();
  const missing = error.status === 404;
  const actions = (
    <>
      {!signedIn && (
        <LinkButton to="/sign-in" state={{ from: pathname }} variant="primary">
          Sign in
        </LinkButton>
      )}
      <LinkButton to="/">See all leagues</LinkButton>
    </>
  );
  return (
    <Empty wholePage title={missing ? "Not found" : "Not open to you"} action={actions}>
      {error.message} {missing && !signedIn && "A private league shows only to its members."}
    </Empty>
  );
}
