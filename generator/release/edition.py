"""Building one edition of a release, on every paper and in every ink, with its update packs."""

import re
from contextlib import ExitStack, suppress
from functools import partial
from itertools import product

from generator.base.diagnostics import Fault, ProjectError, Report
from generator.base.markup import plain_line
from generator.base.players import player_range
from generator.build.build_edition import BuiltEdition, build_edition
from generator.build.manifest import Json
from generator.build.request import Request
from generator.export.target import designs_of
from generator.export.targets.vtt import table_of
from generator.load.folders import game_names
from generator.preflight.compositor import InspectingCompositor
from generator.project.folder import LoadedGame, ProjectFolder
from generator.release.changelog import changelog, cumulative
from generator.release.gallery import gallery
from generator.release.model import Download, ReleasedEdition, ReleaseRequest
from generator.reprint.baseline import Baseline, find_baseline, released_baseline
from generator.reprint.comparison import compare
from generator.reprint.plan import plan_reprint
from generator.reprint.public import printed_rules, rule_values
from generator.reprint.versions import Version, most_alike
from generator.resolve.edition import Edition
from generator.resolve.values import Skipped

_INK_NAMES = {"color": "color", "low": "low-ink", "gray": "gray"}
_WORDS = (
    *("about", "language", "players", "paper", "ink", "color", "low", "gray", "download"),
    *("all_files", "zip", "pieces", "search", "no_match", "close", "update", "update_about"),
    *("variant", "standard", "table"),
)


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
