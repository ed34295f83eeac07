"""A count that may not be exact."""

from dataclasses import dataclass, field

from ._pickling import Reduced, reduced


@dataclass(frozen=True, repr=False)
class Estimate:
    """A number of paths, with an interval that holds the truth 95 times in 100.

    The figures are common logarithms, since a count can have thousands of digits. They are None if
    there is no path.
    """

    exact: int | None
    """The count, if it is known exactly."""
    log10: float | None
    low: float | None
    high: float | None
    _text: str = field(compare=False)

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"<Estimate: {'' if self.exact is None else 'exactly '}{self}>"

    def __reduce__(self) -> Reduced:
        return reduced(self, **vars(self))
