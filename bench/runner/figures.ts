// Statistics, and printing them as Markdown.

/** The value that this share of `values` does not exceed. */
export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

export const median = (values: number[]) => percentile(values, 0.5);

/** The median, with the least and the greatest. */
export function spread(values: number[], digits: number): string {
  const [middle, least, greatest] = [median(values), Math.min(...values), Math.max(...values)];
  return `${middle.toFixed(digits)} (${least.toFixed(digits)}–${greatest.toFixed(digits)})`;
}

export function printTable(heads: string[], rows: (string | number)[][]): void {
  const line = (cells: (string | number)[]) => `| ${cells.join(" | ")} |`;
  console.log([line(heads), `${"|---".repeat(heads.length)}|`, ...rows.map(line), ""].join("\n"));
}
