"""`make release`, against building the same editions one by one."""

from pathlib import Path

from benchmarks.measure import PNPGEN, Command, in_turn

_GAMES = ("eco-town", "vice-city")
_BUILD = (PNPGEN, "build", "--single", "--lang", "all", "--paper", "a4", "--paper", "letter")


def release(scratch: Path) -> None:
    releases = [Command((PNPGEN, "release", game), scratch) for game in _GAMES]
    builds = [Command((*_BUILD, "--ink", ink), scratch) for ink in ("color", "low")]
    seconds = [measure.seconds for measure in in_turn([*releases, *builds], 1)]
    ours, plain = sum(seconds[:2]), sum(seconds[2:])
    ratio = f"{ours:.1f} / {plain:.1f} = {ours / plain:.2f}"
    print(f"release of both games / build of its editions, seconds: {ratio}")
