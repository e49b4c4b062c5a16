export interface JsonSchema {
  type?: string | string[];
  format?: string;
  enum?: unknown[];
  const?: unknown;
  properties?: Record<string, JsonSchema>;
  additionalProperties?: JsonSchema | boolean;
  required?: string[];
  items?: JsonSchema;
  anyOf?: JsonSchema[];
  oneOf?: JsonSchema[];
  allOf?: JsonSchema[];
}

/** A JSON Schema written the way a TypeScript type is, which is far shorter to read. */
export function schemaOutline(schema: JsonSchema, indent: string = ""): string {
  const { type = "any", format, properties, additionalProperties, required = [], items, allOf } = schema;
  const outline = (part: JsonSchema): string => schemaOutline(part, indent);
  const alternatives = schema.anyOf ?? schema.oneOf;
  const values = schema.const === undefined ? schema.enum : [schema.const];

  if (alternatives) return alternatives.map(outline).join(" | ");
  if (allOf) return allOf.map(outline).join(" & ");
  if (values) return values.map((value) => JSON.stringify(value)).join(" | ");
  if (items) return `[${outline(items)}]`;
  if (properties) {
    const fields = Object.entries(properties).map(
      ([name, field]) =>
        `${indent}  ${name}${required.includes(name) ? "" : "?"}: ${schemaOutline(field, `${indent}  `)}\n`,
    );
    return `{\n${fields.join("")}${indent}}`;
  }
  if (typeof additionalProperties === "object") return `{ [key]: ${outline(additionalProperties)} }`;
  return format ?? [type].flat().join(" | ");
}
