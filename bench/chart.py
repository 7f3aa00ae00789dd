"""Draws the README's chart of call costs."""

from pathlib import Path

from call_costs import Case, Results
from matplotlib import rc_context
from matplotlib.figure import Figure

MARKERS = "osD^vPX"


def draw(results: dict[Case, Results], title: str, file: Path) -> None:
    cases = [case for case in results if case.is_charted]
    rows = range(len(cases))
    figure = Figure(figsize=(8, 4.4), layout="constrained")
    axes = figure.subplots()
    names = list(results[cases[0]])
    if "Infobind, FFM" in names:
        # The default settings take each row from one of the two back ends.
        names.remove("Infobind")
    for i, name in enumerate(names):
        own = name.startswith("Infobind")
        offset = 0 if own else 0.25 if i % 2 else -0.25
        points = [
            (results[case][name].ratio, row + offset)
            for row, case in zip(rows, cases)
            if name in results[case]
        ]
        style = {"s": 90, "zorder": 4, "alpha": 0.8} if own else {"s": 28, "zorder": 3}
        axes.scatter(*zip(*points), label=name, marker=MARKERS[i], **style)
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
