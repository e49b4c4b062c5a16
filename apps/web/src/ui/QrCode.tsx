import type { ReactNode } from "react";
import { encode } from "uqr";

/** Always dark on white, which is what cameras read best. `size` is any CSS length. */
export function QrCode({
  text,
  label,
  size = 180,
}: {
  text: string;
  label: string;
  size?: number | string;
}): ReactNode {
  const { data, size: modules } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${modules} ${modules}`}
      shapeRendering="crispEdges"
      style={{ width: size, height: size, flex: "none" }}
    >
      <rect width={modules} height={modules} fill="#ffffff" />
      <path d={squares.join("")} fill="#000000" />
    </svg>
  );
}
