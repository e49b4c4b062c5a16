import type { ReactNode } from "react";
import { isRouteErrorResponse, useRouteError } from "react-router";
import { Button, LinkButton } from "../ui/Button";
import { Empty } from "../ui/Empty";

export function RouteError(): ReactNode {
  const error = useRouteError();
  // What a page throws with data() while rendering is not wrapped as a response.
  const thrown = isRouteErrorResponse(error) ? error.data : (error as { data?: unknown } | undefined)?.data;
  if (typeof thrown === "string") {
    return (
      <Empty wholePage title="Not found" action={<LinkButton to="/">See all leagues</LinkButton>}>
        {thrown}
      </Empty>
    );
  }
  return (
    <Empty
      wholePage
      title="This page could not be shown"
      action={<Button onClick={() => location.reload()}>Reload</Button>}
    >
      The connection may have dropped, or Pitboard may have been updated. Nothing that was saved is lost.
    </Empty>
  );
}
