import { counted, points, rate, UNKNOWN } from "@drift/reports/format-number";
import { firstSeen } from "../change-findings.ts";
import type { ArmRow, Figure, Part, State, Strip } from "../page.ts";
import { armLink, changeLink } from "../paths.ts";
import type { SiteArm } from "../read-arms.ts";
import { STATES, slotState } from "../states.ts";

/** As many marks as a phone has room for. It also keeps the front page the same size as the years go by. */
const STRIP_LENGTH = 24;

export function armRows(arms: readonly SiteArm[]): Part {
  const rows = arms.map(armRow);
  const tones = new Set(rows.flatMap(({ strip }) => strip?.cells.map(({ tone }) => tone) ?? []));
  return { kind: "arms", rows, legend: Object.values(STATES).filter(({ tone }) => tones.has(tone)) };
}

/** @example rateFigure("Accuracy", { value: 0.948, low: 0.926, high: 0.969 }) // 94.8%, noted (92.6–96.9) */
export function rateFigure(label: string, range: Parameters<typeof rate>[0]): Figure {
  const [value = UNKNOWN, note] = rate(range).split(" ");
  return { label, value, note };
}

export function aboutArm({ role, model }: SiteArm): string {
  return [role, model].filter((each) => each !== null).join(" · ");
}

function armRow(arm: SiteArm): ArmRow {
  const figures = arm.standing?.arm;
  const last = arm.changes.findLast(({ withdrawn }) => !withdrawn);
  return {
    link: armLink(arm.id),
    about: aboutArm(arm),
    state: arm.state,
    changed: last
      ? changeLink(last.id, `${last.confirmed ? "Change seen" : "Differed"}: ${firstSeen(last)}`)
      : null,
    accuracy: rateFigure("Accuracy", figures?.accuracy ?? null),
    detectable: { label: "Detectable drop", value: points(figures?.detectable ?? null) },
    strip: strip(arm),
    note: arm.note,
  };
}

function strip({ slots, changes }: SiteArm): Strip | null {
  const recent = slots
    .slice(-STRIP_LENGTH)
    .map((slot) => ({ ...slotState(slot, changes), label: slot.label }));
  const [first, last] = [recent[0], recent.at(-1)];
  if (!first || !last) return null;
  return {
    description: `History from ${first.label} to ${last.label}. ${tallyOf(recent)}`,
    cells: recent.map(({ tone, label, words }) => ({ tone, title: `${label}: ${words}` })),
    from: first === last ? "" : first.label,
    to: last.label,
  };
}

function tallyOf(states: State[]): string {
  return [...new Set(states.map(({ words }) => words))]
    .map((words) => `${words}: ${counted(states.filter((state) => state.words === words).length, "time")}.`)
    .join(" ");
}
