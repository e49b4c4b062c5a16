import { call, urlOf } from "@pitboard/contract";
import { useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Badge } from "../../ui/Badge";
import { LinkButton } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { TextField } from "../../ui/Field";
import { Loaded } from "../../ui/Loaded";
import { PageHeader } from "../../ui/PageHeader";
import styles from "./ApiReferencePage.module.css";
import { type JsonSchema, schemaOutline } from "./schema-outline";

type Content = Record<string, { schema: JsonSchema }>;

interface Operation {
  tags: string[];
  summary: string;
  description: string;
  parameters?: { name: string; in: string; description?: string; required?: boolean; schema: JsonSchema }[];
  requestBody?: { content: Content };
  responses: Record<string, { content?: Content }>;
}

type Endpoint = Operation & { method: string; path: string };

async function fetchEndpoints(): Promise<Endpoint[]> {
  const paths = (await call("GET /openapi.json")).paths as Record<string, Record<string, Operation>>;
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ ...operation, method, path })),
  );
}

export function ApiReferencePage(): ReactNode {
  const query = useQuery({ queryKey: ["openapi"], queryFn: fetchEndpoints });
  const [filter, setFilter] = useState("");
  const matches = ({ method, path, summary }: Endpoint): boolean =>
    `${method} ${path} ${summary}`.toLowerCase().includes(filter.toLowerCase());
  const download = (
    <LinkButton reloadDocument icon={Download} to={urlOf("GET /openapi.json")}>
      OpenAPI document
    </LinkButton>
  );
  return (
    <>
      <PageHeader title="API reference" actions={download}>
        Routes are under <code>/api/v1</code>. Sign in with <code>POST /sessions</code>, and send its token as{" "}
        <code>Authorization: Bearer</code>. Errors are <code>application/problem+json</code>.
      </PageHeader>
      <TextField type="search" label="Find a route" value={filter} onChange={setFilter} />
      <Loaded query={query}>
        {(endpoints) => {
          const found = endpoints.filter(matches);
          return [...new Set(found.flatMap(({ tags }) => tags))].map((topic) => (
            <Card key={topic} title={topic}>
              <div>
                {found
                  .filter(({ tags }) => tags.includes(topic))
                  .map((endpoint) => (
                    <EndpointDetails key={endpoint.method + endpoint.path} endpoint={endpoint} />
                  ))}
              </div>
            </Card>
          ));
        }}
      </Loaded>
    </>
  );
}

function EndpointDetails({ endpoint }: { endpoint: Endpoint }): ReactNode {
  const { method, path, summary, description, parameters = [], requestBody, responses } = endpoint;
  const [status = "", success] = Object.entries(responses).find(([key]) => key !== "default") ?? [];
  const outline = (content: Content = {}): string =>
    Object.entries(content)
      .map(([type, { schema }]) => (schema.format === "binary" ? type : schemaOutline(schema)))
      .join("\n");
  const parts = {
    Parameters: parameters
      .map(
        (it) =>
          `${it.name}${it.required ? "" : "?"} (${it.in}): ${it.description ?? schemaOutline(it.schema)}`,
      )
      .join("\n"),
    Takes: outline(requestBody?.content),
    [`Gives ${status}`]: outline(success?.content) || "No body",
  };
  return (
    <details className={styles.endpoint}>
      <summary>
        <Badge tone={method === "get" ? "info" : "warn"}>{method}</Badge> <code>{path}</code>
        <span className={styles.summary}>{summary}</span>
      </summary>
      <div className="stack-tight">
        <p>{description}</p>
        {Object.entries(parts).map(
          ([title, text]) =>
            text && (
              <div key={title}>
                <h3 className="eyebrow">{title}</h3>
                <pre>{text}</pre>
              </div>
            ),
        )}
      </div>
    </details>
  );
}
