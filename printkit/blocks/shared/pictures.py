"""Pictures and table cells, as large as their room."""

import re
from pathlib import Path
from typing import TYPE_CHECKING

from printkit.blocks.shared.base import Context, Job
from printkit.blocks.shared.prose import TEXT
from printkit.core.files import MB
from printkit.core.frame import Frame, Image, Record
from printkit.core.geometry import PT, Size
from printkit.core.problems import Place, quoted
from printkit.text.style import LEGIBLE, Style

if TYPE_CHECKING:
    from printkit.core.pictures import Picture

LARGEST_FILE = 100 * MB
PICTURE_NAME = re.compile(r"[^\n]+\.(?:png|jpe?g|webp|gif|hei[cf]|avif|bmp|tiff?|svg)", re.IGNORECASE)
EMOJI = re.compile(
    "[\u20e3\u2190-\u21ff\u2300-\u23ff\u25a0-\u27bf\u2b00-\u2bff\ufe0f\u200d\U0001f000-\U0001faff\U000e0020-\U000e007f]+"
)


def picture(name: str, room: Size, alt: str, place: Place, context: Context) -> Frame:
    job = context.job
    path = job.files.find(name, context.folders)
    found = _loaded(path, context.row or place, job)
    scale = min(room.width / found.width, room.height / found.height)
    size = Size(found.width * scale, found.height * scale)
    alt = alt or re.sub("[_-]", " ", path.stem)
    return Frame(*size, (Image(found, *size),), "Figure", alt, record=Record("image", {"text": alt}))


def entry(text: str, room: Size, largest: float, place: Place, context: Context) -> Frame:
    if names_picture(text, place, context):
        return picture(text, room, "", place, context)._replace(text=text)
    if EMOJI.fullmatch(text):
        style = Style(min(room) / PT * 0.68, leading=1.25)
    else:
        # A sentence in the size of a single word would shout.
        style = Style(largest * max(0.45, min(1, (16 / len(text)) ** 0.5)), leading=1.22, least_size=LEGIBLE)
    return context.job.type.fitted(text, style, *room)._replace(record=TEXT)


def names_picture(text: str, place: Place, context: Context) -> bool:
    """Whether a cell is the name of a picture file that is there."""
    if not PICTURE_NAME.fullmatch(text):
        return False
    if context.job.files.has(context.job.files.find(text, context.folders)):
        return True
    message = f"there is no picture {quoted(text)}, so its name prints as text"
    context.job.problems.warn(message, context.row or place, "put the picture beside the table")
    return False


def _loaded(path: Path, place: Place, job: Job) -> "Picture":
    from printkit.core.pictures import Picture

    # By content, so that a picture under two names is still stored once.
    by_path, by_content = job.shared(dict[Path, Picture]), job.shared(dict[bytes, Picture])
    if path not in by_path:
        data = job.files.read(path, LARGEST_FILE, place)
        by_path[path] = by_content[data] = by_content.get(data) or Picture(data, path.name, place)
    return by_path[path]
