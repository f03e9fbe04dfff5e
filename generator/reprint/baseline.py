"""The baseline that `--since` names: a build in the history, a manifest or a git revision."""

import os
import re
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from generator.base.diagnostics import Fault, ProjectError, Report, Source, UsageError
from generator.base.limits import MANIFEST_BYTES
from generator.base.options import PrintOptions
from generator.base.paths import shown
from generator.base.players import numbers_in, player_range
from generator.build import manifest
from generator.build.box import CardStack
from generator.build.contents import lay_out
from generator.build.history import BuildRecord, History
from generator.build.inventory import inventory
from generator.build.manifest import Json
from generator.build.request import Request
from generator.layout.compositor import Compositor
from generator.load.encoding import decode_source, read_bytes
from generator.load.folders import game_names
from generator.project.folder import LoadedGame, ProjectFolder
from generator.project.languages import select_languages
from generator.project.second_language import open_edition, with_second
from generator.reprint import git
from generator.reprint.old_manifest import print_settings, read_manifest
from generator.reprint.versions import Version, most_alike, released_versions
from generator.resolve.edition import Edition


class Baseline(ABC):
    """`identity` is its name in a manifest, and `label` is its name in messages."""

    def __init__(self, project: ProjectFolder, identity: Json, label: str) -> None:
        self.project, self.identity, self.label = project, identity, label
        self.temp_folder = TemporaryDirectory(prefix="pnpgen-", ignore_cleanup_errors=True)
        self._projects: dict[str, ProjectFolder] = {}

    def with_defaults(self, request: Request) -> Request:
        """The request, with the baseline's values for the options that were not given."""
        return request

    @abstractmethod
    def old_inventory(self, edition: Edition, options: PrintOptions) -> Json:
        """The inventory to compare this edition with."""

    def describe(self, old: Json) -> str:
        return f"{self.label} ({manifest.described(old)}, {old['paper']})"

    def old_project(self, game: str) -> ProjectFolder:
        """A temporary copy of the old project, with the files that can be restored."""
        if game not in self._projects:
            folder = Path(self.temp_folder.name, str(len(self._projects))).resolve()
            folder.mkdir()
            self._projects[game] = ProjectFolder(folder)
            self._restore(game, folder)
        return self._projects[game]

    def edition(self, old: Json) -> tuple[LoadedGame, Edition]:
        """The most similar edition of the old project, as a draft with its own report."""
        report = Report(draft=True)
        loaded = self.old_project(old["game"]).load(old["game"], report, old.get("variant", ""))
        first, _, second = old["language"].partition("+")
        language = loaded.game.language
        with suppress(UsageError, Fault):
            (language,) = select_languages(loaded, first, report)
            language = with_second(loaded, language, second or None, report)
        wanted, known = numbers_in(manifest.players_of(old)), loaded.game.players
        ends = (min(max(end, known[0]), known[-1]) for end in (wanted[0], wanted[-1]))
        return loaded, open_edition(loaded, language, player_range(*ends), report)

    @abstractmethod
    def _restore(self, game: str, folder: Path) -> None: ...


class _BuildBaseline(Baseline):
    def __init__(
        self, project: ProjectFolder, old: Json, record: BuildRecord | None, where: str
    ) -> None:
        super().__init__(project, {"build": old["build"]}, f"build {old['build']} {where}")
        self._old, self._record = old, record

    def with_defaults(self, request: Request) -> Request:
        old, options = self._old, self._old["options"]
        games = self.project.games(request.games)
        others = [game for game in games if game != old["game"]]
        if others and (request.games or others == games):
            raise UsageError(
                f"--since: {self.label} is of another game, `{old['game']}`, not"
                f" `{others[0]}`; `pnpgen history {others[0]}` lists that game's builds"
            )
        settings = print_settings({**options, "paper": old["paper"]})
        # `--only` is how to get an optional set later.
        settings["skip_optional"] = bool(options.get("skip_optional")) and not request.only
        given = {name: getattr(request.options, name) for name in request.given}
        stack = CardStack(**{key: options[key] for key in CardStack._fields if key in options})
        return request._replace(
            games=(old["game"],),
            language=request.language or old["language"],
            players=manifest.players_of(old) if request.players is None else request.players,
            variant=old.get("variant") if request.variant is None else request.variant,
            options=PrintOptions(**settings | given),
            box=request.box or (stack if options.get("box") else None),
            outlines=request.outlines or options.get("outlines", False),
            corner_radius=request.corner_radius or options.get("corner_radius", 0.0),
        )

    def old_inventory(self, edition: Edition, options: PrintOptions) -> Json:
        if (only := self._old["options"].get("only")) and "since" not in self._old:
            message = (
                f"build {self._old['build']} printed only {', '.join(map(str, only))};"
                " the rest of your box is taken to be as the game was then"
            )
            hint = "if it is older, give --since the last whole build"
            edition.report.note(Fault(message, hint, code="since"))
        return self._old

    def _restore(self, game: str, folder: Path) -> None:
        if self._record:
            History(self.project).restore(self._record, folder)


class _RevisionBaseline(Baseline):
    def __init__(self, project: ProjectFolder, ref: str, commit: str) -> None:
        named = "" if commit.startswith(ref) else f"{ref} = "
        super().__init__(project, {"revision": commit}, f"git revision {named}{commit[:8]}")

    def old_inventory(self, edition: Edition, options: PrintOptions) -> Json:
        game = edition.game.name
        project = self.old_project(game)
        if game not in game_names(project.root):
            hint = "name a later revision, or build all of it without --since"
            raise Fault(f"{self.label} has no game `{game}`", hint, code="since")
        try:
            # A second language that game.yaml names is that of the old game.yaml.
            named = edition.game.settings.scalar("second_language")
            language = edition.language if named else edition.languages
            loaded, old = self.edition(
                manifest.edition_entries(edition) | {"game": game, "language": language}
            )
            contents = lay_out(
                Compositor(old, project.fonts, options.ink), loaded.rulebook, options
            )
            old.report.stop_on_errors()
            return inventory(contents, loaded.rulebook, project.fonts, options)
        except ProjectError as error:
            first = next(each for each in error.diagnostics if each.severity == "error")
            place, message = first.place, first.message
        except Fault as fault:
            place, message = fault.place, fault.message
        detail = f"{place}: {message}" if place else message
        detail = detail.replace(shown(project.root) + os.sep, "")
        hint = "name a revision that builds, or a build of `pnpgen history`"
        raise Fault(f"{game} does not build at {self.label}: {detail}", hint, code="since")

    def _restore(self, game: str, folder: Path) -> None:
        git.extract(self.project.root, self.identity["revision"], game, folder)


@contextmanager
def find_baseline(
    project: ProjectFolder, ref: str, report: Report, wanted: Request | None = None
) -> Iterator[Baseline]:
    """Its restored files last until the block ends. `wanted` chooses among a version's builds."""
    found = _from_manifest(project, ref, report) or _from_history(project, ref)
    found = found or _from_version(project, ref, wanted or Request())
    baseline = found or _the_last(project, ref, wanted or Request()) or _from_git(project, ref)
    with baseline.temp_folder:
        yield baseline


def _from_manifest(project: ProjectFolder, ref: str, report: Report) -> Baseline | None:
    places = (Path(ref), project.home / ref) if ref else ()
    paths = (path for place in places for path in (place / manifest.NAME, place))
    path = next((path for path in paths if os.path.isfile(path)), None)
    if path is None:
        return None
    old = read_manifest(decode_source(read_bytes(path, MANIFEST_BYTES), shown(path), report))
    record = None
    with suppress(Fault):
        record = History(project).record(old["build"])
    return _BuildBaseline(project, old, record, f"in {shown(path)}")


def _from_history(project: ProjectFolder, ref: str) -> Baseline | None:
    if not re.fullmatch("[0-9a-fA-F]{4,}", ref):
        return None
    history = History(project)
    found = [build for build in history.ids() if build.startswith(ref.lower())]
    if len(found) > 1:
        raise UsageError(f"--since: `{ref}` starts the builds {', '.join(found)}; give more of it")
    return _remembered(project, history.record(found[0])) if found else None


def _the_last(project: ProjectFolder, ref: str, request: Request) -> Baseline | None:
    if ref != "last":
        return None
    games = project.games(request.games)
    record = next((each for each in History(project).records(Report()) if each.game in games), None)
    return record and _remembered(project, record)


def _from_version(project: ProjectFolder, version: str, request: Request) -> Baseline | None:
    """Of a version's whole builds, the one that is most like the wanted edition."""
    games = project.games(request.games)
    records = [
        record
        for record in History(project).records(Report())
        if version and record.version == version and record.game in games
    ]
    if len({record.game for record in records}) > 1:
        raise UsageError(f"--since: several games have a version {version}; name one")
    if not any(record.released for record in records):
        for game in games:
            for each in (v for v in released_versions(project, game) if v.name == version):
                return _of_release(project, each, request)
    if not records:
        return None
    language = request.language or project.load(records[0].game, Report()).game.language

    def likeness(record: BuildRecord) -> tuple[object, ...]:
        return (
            record.language.casefold() == language.casefold(),
            not record.options.get("only"),
            record.variant == (request.variant or ""),
            record.players == request.players,
            # Edits after a release keep its version until the designer changes it.
            record.released,
            record.paper == request.options.paper.name,
            record.options.get("ink") == request.options.ink,
            record.date,
        )

    return _remembered(project, max(records, key=likeness))


def _of_release(project: ProjectFolder, version: Version, request: Request) -> Baseline:
    first = version.editions[0]
    wanted = {
        "language": request.language or first["language"],
        "variant": request.variant or None,
        "players": request.players,
        "paper": request.options.paper.name,
        "options": {"ink": request.options.ink},
    }
    return released_baseline(project, version, most_alike(version.editions, wanted) or first)


def released_baseline(project: ProjectFolder, version: Version, old: Json) -> Baseline:
    record = None
    with suppress(Fault):
        record = History(project).record(old["build"])
    return _BuildBaseline(project, old, record, f"of version {version.name}")


def _remembered(project: ProjectFolder, record: BuildRecord) -> Baseline:
    text = History(project).manifest(record.build).decode(errors="replace")
    old = read_manifest(Source(f"build {record.build}", text))
    version = f"version {record.version}, " if record.version else ""
    return _BuildBaseline(project, old, record, f"of {version}{record.local_time}")


def _from_git(project: ProjectFolder, ref: str) -> Baseline:
    unknown = f"`{ref}` is neither a remembered build or version nor a manifest.json"
    builds = "`pnpgen history` lists the builds"
    try:
        if project.home != project.root:
            raise git.NoRevision("outside a project there are no git revisions")
        return _RevisionBaseline(project, ref, git.find_commit(project.root, ref))
    except git.NoRevision as reason:
        raise UsageError(f"--since: {unknown}, and {reason}; {builds}") from None
    except OSError:
        message = f"{unknown}, and git, which would read a revision, is not installed"
        raise Fault(message, f"install git, or give a build id: {builds}", code="since") from None
