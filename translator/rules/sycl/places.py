"""Where SYCL's rules look, and which text they edit for a node that macros have put together."""

from collections.abc import Callable, Hashable, Iterable, Mapping

from translator.frontend.lexer import token_after, token_before
from translator.frontend.patterns import regex
from translator.model.declarations import Declaration
from translator.model.expansion import Written
from translator.model.expressions import launch_configuration, qualifiers_of
from translator.model.files import File
from translator.model.functions import Space
from translator.model.questions import Model
from translator.model.syntax import Node
from translator.model.unknown import Unknown
from translator.rules.unit import Unit, per_unit

# With the mark that makes it a member or qualifies it, if there is one.
_WORD = regex(r"(::\s*|\.\s*|->\s*)?\b([A-Za-z_]\w*)")


def is_device_code(unit: Unit, offset: int) -> bool:
    """In a kernel, in a function or lambda that kernels may call, or in a macro used there."""
    space = unit.model.space_at(offset)
    return not isinstance(space, Unknown) and Space.DEVICE in space


def in_device_code(unit: Unit, words: Iterable[str]) -> list[Node]:
    """As `Model.named`, but it parses no function that only the host runs."""
    words, file = set(words), unit.model.file
    places = (each for each in file.places_of(words) if is_device_code(unit, each))
    fragments = dict.fromkeys(map(file.fragment_at, places))
    return [
        e for each in fragments for word in sorted(each.words & words) for e in each.named(word)
    ]


def declared_with(file: File, *words: str) -> list[Declaration]:
    """`Model.declared_with`, kept for all the units that have the file in sight."""
    key = (declared_with, words)
    if key not in file.memo:
        file.memo[key] = Model(file).declared_with(words)
    found: list[Declaration] = file.memo[key]
    return found


def declared_in_sight(own: File, *words: str) -> list[Declaration]:
    return own.for_all_in_sight(_declared_in_sight, words)


def _declared_in_sight(own: File, words: tuple[str, ...]) -> list[Declaration]:
    paths = sorted(own.view.files) if own.has_in_sight(*words) else []
    files = (own if path == own.path else own.files[path] for path in paths)
    return [each for file in files for each in declared_with(file, *words)]


@per_unit
def model_of(unit: Unit, file: File) -> Model:
    """For a question that all the files which see a declaration must answer alike."""
    return unit.model if file is unit.model.file else Model(file)


def meanings_of(name: Node) -> list[Declaration]:
    """The project's declarations that a name is known to mean."""
    found = Model.resolve(name)
    return [] if isinstance(found, Unknown) else found


def editable_spellings(node: Node) -> list[Written]:
    """From the innermost outwards, without an argument that its macro also pastes or prints."""
    found: list[Written] = []
    for written in reversed(node.spellings):
        marks = _marks_around_parameter(written)
        if "##" in marks or ("#" in marks and written.file is node.file):
            found.clear()
        found.append(written)
    return found


def _marks_around_parameter(written: Written) -> set[str]:
    scan = written.file.scan
    macro, word = written.macro and scan.macro_at(written.span.start), scan.at(written.span)
    if not macro or "#" not in scan.at(macro.body) or word not in (macro.parameters or ()):
        return set()
    uses = [each for each in scan.offsets(word) if macro.body.start <= each < macro.body.end]
    before = {token_before(scan.code, each)[0] for each in uses}
    after = {
        token_after(scan.code, each + len(word))[0]
        for each in uses
        if each + len(word) < macro.body.end
    }
    return before | (after & {"##"})


def agreed_place(
    unit: Unit, node: Node, decide: Callable[[Node], Hashable], is_seen: Callable[[Written], bool]
) -> Written | None:
    """A text for the node, all of whose uses need the same edit. Every file chooses the same.

    `is_seen` says whether a header will come upon a place in its macros, and so make the edit.
    """
    wanted = decide(node)
    for each in editable_spellings(node):
        uses = (
            model_of(unit, each.file).nodes_of(each.span)
            if each.file is node.file or is_seen(each)
            else []
        )
        if uses and all(decide(use) == wanted for use in uses):
            return each
    return None


def is_in_launch_macro(launch: Node, place: Written) -> bool:
    configuration = launch_configuration(launch) or launch
    return any(
        e.macro == place.macro for e, _ in launch.fragment.expansion.starts(configuration.start)
    )


def is_in_sight_there(name: Node, place: Written) -> bool:
    """Whether a macro spells a name, and its own file sees the declaration."""
    return name.text in place.file.scan.at(place.span) and bool(
        place.file.in_sight_named(name.text)
    )


def respelled(
    unit: Unit, text: str, home: Node, arguments: Mapping[Declaration, str] | None = None
) -> str:
    """Expanded code from where `home` stands, as it must read in the output and in any scope."""

    def new_word(word: str) -> str:
        found = Model.look_up(word, home)
        if isinstance(found, Unknown):
            return word
        if found:
            own = found[0]
            return (arguments or {}).get(own) or (
                word if own.scope else "::".join((*own.path, word))
            )
        entry = unit.context.vocabulary.tables.names.get(word)
        for header in entry.include if entry else ():
            unit.include(header, for_offset=0)
        return (entry and entry.to) or word

    return _WORD.sub(lambda each: each[0] if each[1] else new_word(each[2]), " ".join(text.split()))


def is_of_c_library(name: Node) -> bool:
    """Whether it is written bare, or after `::` or `std::`, and is none of the project's."""
    scopes = [each.text for each in qualifiers_of(name) if each]
    return scopes in ([], ["std"]) and Model.is_outside(name)
