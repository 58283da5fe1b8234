"""Names the generator and the checker of each kind of fact. Each is imported only when its kind is asked for."""

from collections.abc import Callable, Iterator
from pkgutil import resolve_name

from printkit.core.rng import Stream
from printkit.core.words import Words
from printkit.lists.facts.fact import Fact
from printkit.spec.facts import Topic

# A generator returns a list if the topic is small enough to print whole, and else an iterator of random facts, which
# may repeat and need not end. It asks for its stream only if it needs one, since the footer then prints the seed.
FactGenerator = Callable[[Topic, Words, Callable[[], Stream]], list[Fact] | Iterator[Fact]]
# A checker says whether a fact is right, and belongs to the topic.
FactChecker = Callable[[Fact, Topic, Words], bool]

KINDS = {
    "add": ("sums:additions", "check:is_right_calculation"),
    "subtract": ("sums:subtractions", "check:is_right_calculation"),
    "times": ("products:multiplications", "check:is_right_calculation"),
    "divide": ("products:divisions", "check:is_right_calculation"),
    "count": ("drawn:counts", "check_drawn:is_right_count"),
    "time": ("drawn:times_of_day", "check_drawn:is_right_time"),
    "fractions": ("drawn:shaded_fractions", "check_drawn:is_right_fraction"),
    "percent": ("conversions:percents", "check:is_right_conversion"),
    "decimals": ("conversions:decimals", "check:is_right_conversion"),
}


def generator_and_checker(kind: str) -> tuple[FactGenerator, FactChecker]:
    generator, checker = (resolve_name(f"{__package__}.{name}") for name in KINDS[kind])
    return generator, checker
