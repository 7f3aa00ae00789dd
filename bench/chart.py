"""Draws the README's chart of call costs."""

from pathlib import Path

from call_costs import Case, Results
from matplotlib import rc_context
from matplotlib.figure import Figure

MARKERS = "osD^vP"


def draw(results: dict[Case, Results], title: str, file: Path) -> None:
    cases = [case for case in results if case.is_charted]
    rows = range(len(cases))
    figure = Figure(figsize=(8, 4), layout="constrained")
    axes = figure.subplots()
    for i, name in enumerate(results[cases[0]]):
        ratios = [results[case][name].ratio for case in cases]
        style = {"s": 90, "zorder": 4} if i == 0 else {"s": 28, "zorder": 3}
        lane = [row + (0.22 if i % 2 else -0.22) * (i > 0) for row in rows]
        axes.scatter(ratios, lane, label=name, marker=MARKERS[i], **style)
    axes.axvline(1, color="black", linewidth=1)
    axes.set_xscale("log")
    axes.xaxis.set_major_formatter("{x:g}×")
    axes.set_xlabel("Time, as a ratio to hand-written JNI (less is better)")
    axes.set_yticks(rows, [case.label.replace("`", "") for case in cases])
    axes.invert_yaxis()
    axes.grid(alpha=0.3)
    axes.set_title(title)
    axes.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False)
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "infobind"}):
        figure.savefig(file, metadata={"Date": None})
