import type { VNode } from "preact";
import { locale } from "../../i18n/locale.ts";

/** With more points than this the line alone is drawn. */
const MOST_DOTS = 40;

export interface ChartPoint {
  atMs: number;
  value: number;
  /** Where its dot leads, and what that is called. */
  link?: { href: string; label: string };
}

interface LineChartProps {
  /** Says in words what the chart shows. */
  label: string;
  /** At least one, the earliest first. They are evenly spaced, since play comes in bursts. */
  points: readonly ChartPoint[];
  /** The scale begins and ends at multiples of this. */
  step: number;
  unit?: string;
}

export const dateText = (atMs: number): string =>
  new Date(atMs).toLocaleDateString(locale.value, { dateStyle: "medium" });

export function LineChart({ label, points, step, unit = "" }: LineChartProps): VNode {
  const values = points.map(({ value }) => value);
  const high = step * Math.max(1, Math.ceil(Math.max(...values) / step));
  const low = Math.min(high - step, step * Math.floor(Math.min(...values) / step));
  const x = (index: number): number => (points.length === 1 ? 50 : (100 * index) / (points.length - 1));
  const y = (value: number): number => (100 * (high - value)) / (high - low);
  const line = values.map((value, index) => `${x(index)} ${y(value)}`).join(" ");
  const dates = new Set([points[0], points[points.length - 1]].map(({ atMs }) => dateText(atMs)));
  return (
    <figure class="chart" aria-label={label}>
      <div class="chart-scale muted small numeric">
        {[high, (high + low) / 2, low].map((value) => (
          <span key={value}>
            {value}
            {unit}
          </span>
        ))}
      </div>
      <div class="chart-plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="chart-grid" d="M0 0H100M0 50H100M0 100H100" />
          <path class="chart-area" d={`M${x(0)} 100L${line}V100z`} />
          <path class="chart-line" d={`M${line}`} />
        </svg>
        {points.map(({ value, link }, index) => {
          if (points.length > MOST_DOTS && index < points.length - 1) return null;
          const style = { left: `${x(index)}%`, top: `${y(value)}%` };
          return link ? (
            <a key={index} class="chart-dot" style={style} href={link.href} title={link.label}>
              <span class="visually-hidden">{link.label}</span>
            </a>
          ) : (
            <span key={index} class="chart-dot" style={style} />
          );
        })}
      </div>
      <figcaption class="muted small">
        {[...dates].map((date) => (
          <span key={date}>{date}</span>
        ))}
      </figcaption>
    </figure>
  );
}
