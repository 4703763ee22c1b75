"""Formats the results as a table and as a chart."""

from dataclasses import dataclass
from html import escape
from math import log10


@dataclass(frozen=True)
class Row:
    work: str
    unit: str
    own: float
    baseline: str
    theirs: float
    goal: float  # This is the minimum `lead` that meets the goal.

    @property
    def lead(self) -> float:
        return self.theirs / self.own


def figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def table(rows: list[Row]) -> str:
    lines = ["| Work | Wadwright | Against | Ratio | Goal |", "| --- | --- | --- | --- | --- |"]
    for row in rows:
        verdict = "" if row.lead >= row.goal else ", missed"
        own, theirs = f"{figure(row.own)} {row.unit}", f"{row.baseline}: {figure(row.theirs)} {row.unit}"
        lines.append(f"| {row.work} | {own} | {theirs} | {figure(row.lead)} | {figure(row.goal)}{verdict} |")
    return "\n".join(lines)


def chart(rows: list[Row]) -> str:
    """Draws each ratio as a bar from 1 on a logarithmic axis, with a mark at its goal."""
    pitch, top, height = 26, 34, 26 * len(rows) + 66

    def x_of(ratio: float) -> float:
        return round(500 + 85 * log10(ratio), 1)

    def text(x: float, y: float, words: str, anchor: str = "start") -> str:
        return f'<text x="{x}" y="{y}" text-anchor="{anchor}">{escape(words)}</text>'

    parts = [f'<rect width="920" height="{height}" fill="white"/>']
    parts.append(text(12, 20, "The other figure divided by Wadwright's. A black mark is the goal."))
    for power in range(5):
        parts.append(f'<path d="M{x_of(10**power)} {top}V{height - 28}" stroke="#ccc"/>')
        parts.append(text(x_of(10**power), height - 12, f"{10**power:,}", "middle"))
    for index, row in enumerate(rows):
        y, holds = top + pitch * index, row.lead >= row.goal
        ink = "#0072b2" if holds else "#d55e00"
        parts.append(text(12, y + 17, f"{row.work} ({row.baseline})"))
        parts.append(f'<path d="M{x_of(1)} {y + 13}H{x_of(row.lead)}" stroke="{ink}" stroke-width="16"/>')
        parts.append(f'<path d="M{x_of(row.goal)} {y + 2}v22" stroke="black" stroke-width="2"/>')
        label = figure(row.lead) + ("" if holds else ", missed")
        parts.append(text(x_of(max(row.lead, row.goal, 1)) + 6, y + 17, label))
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="920" height="{height}"'
    return "\n".join([f'{svg} font-family="sans-serif" font-size="13">', *parts, "</svg>\n"])
