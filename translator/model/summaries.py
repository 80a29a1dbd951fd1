"""The first pass: the little that other files need to know about each file."""

from collections import defaultdict
from functools import lru_cache

from translator.frontend.declarations import (
    Declaration,
    Declares,
    find_declarations,
    find_outer_declarations,
)
from translator.frontend.files import ProjectFiles
from translator.frontend.index import Included, ProjectIndex, Summary
from translator.frontend.namespaces import find_namespaces
from translator.frontend.pasting import Paste, expand, find_pastes
from translator.frontend.scan import Scan, per_scan
from translator.model.macros import shims_in
from translator.model.ownership import live_among
from translator.model.regions import Region, Regions, regions_of
from translator.model.target import Target
from translator.tables.vocabulary import Vocabulary, is_branded


def summarise(scan: Scan, target: Target, vocabulary: Vocabulary) -> Summary:
    _ = scan.brackets  # a file past the limits must fail here, and so stay out of others' sight
    regions = regions_of(scan, target)
    watched = vocabulary.whole_names(scan.words) | lookalikes_in(scan, vocabulary)
    parts = scan.words & vocabulary.components
    found = [
        each
        for name in sorted(watched | parts)
        for each in (find_declarations if name in watched else find_outer_declarations)(scan, name)
    ]
    shims = shims_in(scan, target, vocabulary)
    starts = {each.directive.body.start for each in shims}
    declarations = [each for each in live_among(found, regions) if each.offset not in starts]
    variables = {each.name for each in declarations if each.kind is Declares.VARIABLE}
    return Summary(
        scan.source.path,
        [
            Included(
                each.path,
                each.angled,
                _is_nested(scan, each.directive.start),
                scan.is_conditional(each.directive.start),
            )
            for each in scan.includes
            if regions.at(each.name.start) is not Region.FOREIGN
        ],
        _without_repeated_locals(declarations),
        find_namespaces(scan),
        [paste for paste in find_pastes(scan) if _may_build_vendors_name(paste)],
        _is_native(
            scan, regions, scan.words - variables - {e.name for e in shims}, target, vocabulary
        ),
        target.imports(scan),
        tuple(sorted({each.name for each in shims})),
        " ".join(scan.words),
    )


@per_scan
def lookalikes_in(scan: Scan, vocabulary: Vocabulary) -> set[str]:
    return vocabulary.lookalikes(scan.words)


def _without_repeated_locals(declarations: list[Declaration]) -> list[Declaration]:
    """Other files only need to know that a local name exists."""
    locals_ = {each.name: each for each in declarations if each.local}
    return [*(each for each in declarations if not each.local), *locals_.values()]


def _is_native(
    scan: Scan, regions: Regions, words: set[str], target: Target, vocabulary: Vocabulary
) -> bool | None:
    names = vocabulary.tables.names
    branded = filter(is_branded, words & vocabulary.identifiers)
    renamed = (name for name in branded if names[name].to not in (None, name))
    shared_includes = [e.path for e in scan.includes if regions.at(e.name.start) is Region.LIVE]
    entries = ((path, vocabulary.header(path)) for path in shared_includes)
    if any(entry and entry.to not in (None, path) for path, entry in entries) or any(
        regions.at(offset) is Region.LIVE and not scan.is_member(offset)
        for name in renamed
        for offset in scan.offsets(name)
    ):
        return False
    if scan.source.path.lower().endswith(target.native_suffix) or any(
        map(target.native_headers.match, shared_includes)
    ):
        return True
    return None


def _is_nested(scan: Scan, offset: int) -> bool:
    """Whether a directive stands inside braces."""
    return scan.first_statement < offset and scan.brackets.enclosing(offset) is not None


def _may_build_vendors_name(paste: Paste) -> bool:
    head = paste.pieces[0]
    return head.is_parameter or is_branded(head.text) or head.text.startswith(("__", "make_"))


def follow_pastes(index: ProjectIndex, files: ProjectFiles) -> dict[tuple[str, int], list[Paste]]:
    @lru_cache(maxsize=16)
    def scans_with(site: str, macro: str) -> list[Scan]:
        paths = index.spelling.files_with([macro], index.programs_with(site))
        return list(map(files.scan, sorted(paths)))

    def scans_using(paste: Paste) -> list[Scan]:
        return scans_with(paste.site.path, paste.macro) if _may_build_vendors_name(paste) else []

    uses: dict[tuple[str, int], list[Paste]] = defaultdict(list)
    for summary in index.summaries.values():
        for paste in summary.pastes:
            for use in expand(paste, scans_using):
                head = use.pieces[0]
                if not head.is_parameter and len(use.pieces) > 1 and _may_build_vendors_name(use):
                    uses[head.path, head.offset].append(use)
    return uses
