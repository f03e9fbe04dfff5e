"""Building one edition of a release, on every paper and in every ink, with its page's pictures."""

import re
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from functools import partial
from itertools import product

from generator.base.color import WHITE
from generator.base.diagnostics import Fault, ProjectError, Report
from generator.base.frame import Frame, Stamp
from generator.base.markup import plain_line
from generator.base.players import player_range
from generator.base.sizes import INCH
from generator.build.build_edition import BuiltEdition, build_edition
from generator.build.manifest import Json
from generator.build.request import Request
from generator.documents.rulebook.document import lay_out_rulebook
from generator.export import pictures
from generator.export.target import designs_of
from generator.export.targets.vtt import table_of
from generator.layout.compositor import Compositor
from generator.load.folders import game_names
from generator.output.fingerprint import Fingerprinter
from generator.output.raster import pixels
from generator.preflight.compositor import InspectingCompositor
from generator.project.folder import LoadedGame, ProjectFolder
from generator.release.changelog import changelog, cumulative
from generator.release.model import (
    Download,
    Gallery,
    GalleryPiece,
    Picture,
    ReleasedEdition,
    ReleaseRequest,
)
from generator.reprint.baseline import Baseline, find_baseline, released_baseline
from generator.reprint.comparison import compare
from generator.reprint.plan import plan_reprint
from generator.reprint.public import printed_rules, rule_values
from generator.reprint.versions import Version, most_alike
from generator.resolve.edition import Edition
from generator.resolve.pieces import Piece
from generator.resolve.values import Skipped
from generator.text.extent import credits

_INK_NAMES = {"color": "color", "low": "low-ink", "gray": "gray"}
_WORDS = (
    *("about", "language", "players", "paper", "ink", "color", "low", "gray", "download"),
    *("all_files", "zip", "pieces", "search", "no_match", "close", "update", "update_about"),
    *("variant", "standard", "table"),
)
_DPI = 160  # a poker card is 397 pixels wide
_LEAST_PIXELS, _MOST_PIXELS = 200, 1600  # along the longer side
_COVER_PIXELS = 900


def release_edition(
    project: ProjectFolder,
    request: ReleaseRequest,
    earlier: list[Version],
    edition: Edition,
    loaded: LoadedGame,
) -> ReleasedEdition:
    """Raises ProjectError if any of its builds has an error."""
    game, downloads, records, changes = edition.game, [], list[Json](), None
    stem = f"{file_stem(game.name, game.version)}-{edition.languages}-{edition.players}p"

    def build(each: Request, baseline: Baseline | None = None) -> BuiltEdition:
        plan = partial(plan_reprint, baseline) if baseline else None
        built = build_edition(project, each, edition, loaded, plan)
        assert built
        return built

    for paper, ink in product(request.papers, request.inks):
        options = request.build.options._replace(paper=paper, ink=ink)
        each = request.build._replace(
            options=options, language=edition.languages, players=edition.box_players
        )
        name = "-".join(filter(None, (stem, paper.name, _INK_NAMES[ink], game.variant)))
        whole = build(each._replace(since=None))
        downloads.append(Download(f"{name}.pdf", whole))
        rules = records[0]["rules"] if records else printed_rules(edition, whole.manifest)
        records.append(box := whole.manifest | {"rules": rules})
        with ExitStack() as stack:
            baselines = _baselines(project, each, earlier, box, edition, stack)
            for number, (since, baseline) in enumerate(baselines.items()):
                ending = f"-from-{file_stem('', since)}" if number else ""
                if (update := build(each._replace(since=since), baseline)).files:
                    downloads.append(Download(f"{name}-update{ending}.pdf", update, since))
                if changes is None:
                    found = compare(
                        baseline, loaded, edition, box, options, skip_cosmetic=each.skip_cosmetic
                    )
                    changes = changelog(found, _old_rules(baseline, found.old), since, edition)
                    box["changelog"] = changes
    for box in records[1:]:
        box["changelog"] = changes

    ink = "color" if "color" in request.inks else request.inks[0]
    compositor = InspectingCompositor(edition, project.fonts, ink)
    shown = gallery(compositor, loaded, request)
    counts = {edition.piece(each["id"]): each["count"] for each in records[0]["pieces"]}
    table = None
    try:
        table = table_of(compositor, designs_of(compositor, counts))
    except Fault as fault:
        edition.report.note(
            Fault(f"there is no file to play online: {fault.message}", code="export")
        )
    logs = cumulative(changes, earlier, records[0], edition)
    edition.report.stop_on_errors()
    return ReleasedEdition(
        title=plain_line(edition.title),
        language=edition.languages,
        players=edition.box_players,
        variant_title=plain_line(edition.variant_title),
        downloads=downloads,
        gallery=shown,
        has_baseline=changes is not None,
        changelogs=logs,
        records=records,
        table=table,
        words=_words(edition),
        sizes={each.name: _size(each, edition) for each in downloads},
    )


def _old_rules(baseline: Baseline, old: Json) -> dict[str, str]:
    """Those that the old box printed. A build that is no release needs its files for that."""
    if "rules" in old:
        return {str(name): str(value) for name, value in old["rules"].items()}
    with suppress(Fault, ProjectError, Skipped):
        if old["game"] in game_names(baseline.old_project(old["game"]).root):
            edition = baseline.edition(old)[1]
            knows = all("printed" in piece for piece in old["pieces"])
            return printed_rules(edition, old) if knows else rule_values(edition)
    return {}


def file_stem(game: str, version: str) -> str:
    """Safe in an address and on any file system."""
    return "-".join(re.findall(r"[\w]+(?:\.\w+)*", f"{game} {version}")) or "game"


def _baselines(
    project: ProjectFolder,
    request: Request,
    earlier: list[Version],
    box: Json,
    edition: Edition,
    stack: ExitStack,
) -> dict[str, Baseline]:
    """The boxes that players may hold, by their names: what `--since` names, and then each earlier
    version, newest first. Nobody can update from a box in another language."""
    found = {}
    if request.since is not None and all(each.name != request.since for each in earlier):
        baseline = stack.enter_context(find_baseline(project, request.since, Report(), request))
        baseline.with_defaults(request)  # refuses a build of another game
        old = baseline.old_inventory(edition, request.options)
        if old["language"] == edition.languages:
            found[str(old.get("version") or old.get("build") or request.since)] = baseline
    newest_first = earlier[::-1]
    for version in sorted(newest_first, key=lambda each: each.name != request.since):
        if version.name not in found and (alike := most_alike(version.editions, box)):
            found[version.name] = released_baseline(project, version, alike)
            stack.enter_context(found[version.name].temp_folder)
    return found


def _words(edition: Edition) -> dict[str, str]:
    say, game = edition.words, edition.game
    least, most = game.players[0], game.players[-1]
    words = {key: say(f"release.{key}") for key in _WORDS}
    words["player_range"] = say.players(player_range(least, most))
    if game.version:
        words["version"] = say("release.version", version=game.version)
    return {key: plain_line(text) for key, text in words.items()}


def _size(download: Download, edition: Edition) -> str:
    size = edition.words("release.size", pages=download.pages, megabytes=download.megabytes)
    since = edition.words("release.update_from", name=download.since) if download.since else ""
    return " · ".join(map(plain_line, filter(None, (since, size))))


def gallery(compositor: Compositor, loaded: LoadedGame, request: ReleaseRequest) -> Gallery:
    shown = _Pictures(gray=compositor.ink == "gray")
    options = request.build.options._replace(paper=request.papers[0])
    sets: dict[str, tuple[str, list[GalleryPiece]]] = {}
    for piece in compositor.edition.pieces:
        if options.skip_optional and piece.set.definition.printing.optional:
            continue
        front, back = (_cut_out(compositor, piece, side) for side in ("front", "back"))
        assert front
        sides = shown.add(front), back and shown.add(back)
        entry = GalleryPiece(
            f"{piece.name} ({piece.mark})" if piece.mark else piece.name,
            piece.count,
            _text(front, piece.name),
            *sides,
            piece.kind,
            _text(back, piece.name),
        )
        sets.setdefault(piece.set.label, (plain_line(piece.set.title), []))[1].append(entry)
    cover = None
    if loaded.rulebook and (book := lay_out_rulebook(loaded.rulebook, compositor, options)):
        page = book.pages[0]
        cover = shown.add(page._replace(background=page.background or WHITE), _COVER_PIXELS)
    frames = [frame for frame, _ in shown.wanted.values()]
    return Gallery(list(sets.values()), cover, dict(shown.files()), credits(frames))


def _cut_out(compositor: Compositor, piece: Piece, side: str) -> Frame | None:
    if not (figure := compositor.cut_out(piece, side)):
        return None
    return Frame(*figure.symbol.bounds[2:], (Stamp(figure.symbol),), origins=figure.origins)


def _text(face: Frame | None, name: str) -> str:
    """What the face prints besides the piece's name, each text once."""
    texts = (plain_line(each.markup) for each in (face.origins if face else ()))
    return " · ".join(dict.fromkeys(text for text in texts if text and text != name))


class _Pictures:
    """A picture is named by its fingerprint, so that pieces and languages can share it."""

    def __init__(self, *, gray: bool) -> None:
        self._gray, self._fingerprint = gray, Fingerprinter().of
        self.wanted: dict[str, tuple[Frame, Picture]] = {}

    def add(self, frame: Frame, most: int = _MOST_PIXELS) -> Picture:
        name = f"pictures/{self._fingerprint(frame)}.webp"
        inches = max(frame.width, frame.height) / INCH
        dpi = min(max(_DPI, _LEAST_PIXELS / inches), most / inches)
        picture = Picture(name, *pixels(frame.width, frame.height, dpi))
        return self.wanted.setdefault(name, (frame, picture))[1]

    def files(self) -> Iterator[tuple[str, bytes]]:
        wanted = [
            pictures.Picture(
                (frame,), (picture.width, picture.height), transparent=True, kind="WEBP"
            )
            for frame, picture in self.wanted.values()
        ]
        return zip(self.wanted, pictures.rendered(wanted, self._gray), strict=True)
