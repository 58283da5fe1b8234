"""Draws a bar chart of percentages."""

import math
from collections.abc import Callable, Mapping

from printkit.core.frame import Frame, Item, Placed, Shape, centered
from printkit.core.geometry import Size, line, rectangle
from printkit.core.paint import SOFT_LINE, THIN_LINE, Paint
from printkit.core.words import Words
from printkit.text.style import Style

# The style of a note that explains a chart or a table of figures.
NOTE = Style(9, longest_line=150)
# In mm: the least margins around the bars.
LEFT_MARGIN, BOTTOM_MARGIN, TOP_MARGIN = 11.0, 6.0, 2.5


def bar_chart(bars: Mapping[str, float], size: Size, fill: Paint, label: Callable[[str], Frame], words: Words) -> Frame:
    """Draws a bar for each item of `bars`, which maps a name to a share from 0 to 1.

    A name is centered below its bar's left edge, and is left out if it has no room. `label` draws a text.
    """
    step = next(step for step in (1, 2, 5, 10, 25) if max(bars.values()) * 100 <= 5 * step)
    highest_percent = step * math.ceil(max(bars.values()) * 100 / step)
    # The margins grow with the type of the labels.
    widest = label(words.percent(highest_percent / 100))
    left = max(LEFT_MARGIN, widest.width + 2)
    bottom, top = max(BOTTOM_MARGIN, widest.height + 2), max(TOP_MARGIN, widest.height / 2)
    base, bar_width = size.height - bottom, (size.width - left - 1) / len(bars)
    per_percent = (base - top) / highest_percent
    items: list[Item] = []
    # A low chart has room to label only some of its grid lines.
    labeled_step = step * math.ceil(widest.height / (step * per_percent))
    for percent in range(0, int(highest_percent) + 1, step):
        y, name = base - percent * per_percent, label(words.percent(percent / 100))
        items.append(Shape(line(complex(left, y), complex(size.width - 1, y)), None, SOFT_LINE, THIN_LINE / 2))
        if not percent % labeled_step:
            items.append(Placed(name, left - 1.5 - name.width, y - name.height / 2))
    last_label_end = 0.0
    for index, (text, share) in enumerate(bars.items()):
        x, height, name = left + index * bar_width, share * 100 * per_percent, label(text)
        items.append(Shape(rectangle(x, base - height, bar_width, height), fill, weight=THIN_LINE))
        if last_label_end <= x - name.width / 2 and x + name.width / 2 <= size.width:
            items.append(centered(name, complex(x, base + bottom / 2)))
            last_label_end = x + name.width / 2 + 2
    return Frame(*size, tuple(items))
