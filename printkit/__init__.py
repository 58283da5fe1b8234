"""printkit turns YAML layouts into PDFs for the classroom."""

# Nothing is imported here, not even `typing`, since Ctrl-C shows a traceback until the signal handlers are set.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from printkit.api import build, playtest
    from printkit.core.problems import LayoutError, Problem

__version__ = "0.1.0"
__all__ = ["LayoutError", "Problem", "__version__", "build", "playtest"]


def __getattr__(name: str) -> object:
    if name in ("build", "playtest"):
        from printkit import api

        return getattr(api, name)
    if name in ("LayoutError", "Problem"):
        from printkit.core import problems

        return getattr(problems, name)
    raise AttributeError(f"module 'printkit' has no attribute '{name}'")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
