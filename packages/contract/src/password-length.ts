// Apart from the schemas, so that a page can show the limit without loading zod.
export const PASSWORD_LENGTH = { min: 8, max: 128 };
