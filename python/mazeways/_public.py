"""Gathers the public names."""

from ._estimate import Estimate
from ._limits import Progress
from ._making import dataset, generate
from ._maze import Maze, read, read_all, room
from ._notes import Note
from ._paths import Paths, combine
from ._picture import Picture
from ._report import Report
from ._route import Route
from ._tours import Tour, Tours, tour, tours
from ._verdict import Verdict

__all__ = [
    "Estimate",
    "Maze",
    "Note",
    "Paths",
    "Picture",
    "Progress",
    "Report",
    "Route",
    "Tour",
    "Tours",
    "Verdict",
    "combine",
    "dataset",
    "generate",
    "read",
    "read_all",
    "room",
    "tour",
    "tours",
]

# Pickles and reprs then name no private module.
for _name in __all__:
    globals()[_name].__module__ = __package__
