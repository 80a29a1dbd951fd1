"""Arguments with a copy constructor or a destructor, neither of which CUDA runs on the device."""

from translator.model.declarations import Declaration
from translator.model.expressions import (
    arguments_of,
    launch_configuration,
    template_arguments_of,
)
from translator.model.functions import Space, signature_of
from translator.model.names import family
from translator.model.questions import Model
from translator.model.syntax import Node
from translator.model.types import Type
from translator.model.unknown import Unknown
from translator.model.written_types import is_reference
from translator.rules.common.entries import UNSUPPORTED_FEATURE
from translator.rules.sycl.arguments import (
    kernels_for,
    name_of,
    parameters_for,
    takes_references,
    type_text,
)
from translator.rules.sycl.kernels import spelled_for
from translator.rules.unit import Unit

_OWNERS = ("std::vector", "std::string", "std::shared_ptr", "std::map", "std::unordered_map")


_MOST_PARTS = 200


def signature_for(unit: Unit, launch: Node) -> tuple[str, str] | None:
    """The template head and the parameters of the kernel, if a call would copy one with code.

    A lambda with these picks the kernel on the host, and the helper then passes only bytes.
    """
    kernels = kernels_for(launch) if _copies_with_code(launch) else []
    if len(set(map(signature_of, kernels))) != 1:
        return None
    kernel, name = kernels[0], name_of(launch)
    used = {word for each in kernel.parameters for word in each.statement.words}
    rest = kernel.template_parameters[len(template_arguments_of(name)) :]
    deduced = {each: f"{each.name}_" for each in rest if each.name in used}
    texts = [spelled_for(unit, type_text(e), kernel, name, deduced) for e in kernel.parameters]
    kinds = [each.statement.kind for each in (*deduced, *kernel.parameters)]
    is_simple = all(
        each.endswith("parameter_declaration") and not each.startswith(("variadic", "template"))
        for each in kinds
    )
    if (
        not is_simple
        or not all(texts)
        or len(texts) != len(arguments_of(launch))
        or takes_references(launch)
    ):
        return None
    head = (
        ("class " if "type_parameter" in e.statement.kind else "auto ") + new
        for e, new in deduced.items()
    )
    return f"<{', '.join(head)}>" * bool(deduced), ", ".join(filter(None, texts))


def _copies_with_code(launch: Node, *, of_host: bool = False) -> bool:
    """Whether an argument has a destructor or a copy constructor, or a part of it does."""
    pending: list[Type | Unknown] = []
    for argument in arguments_of(launch):
        for parameter in (e for e in parameters_for(argument).values() if not is_reference(e)):
            wanted = Model.declared_type(parameter)
            pending.append(Model.type_of(argument) if isinstance(wanted, Unknown) else wanted)
    for type_ in pending:
        if not isinstance(type_, Type) or len(pending) > _MOST_PARTS:
            continue
        if type_.name in _OWNERS:
            return True
        for record in family(type_.declaration) if type_.declaration and not type_.is_enum else ():
            made = (e for e in Model.members_named(record, record.name) if _is_copy(e, record))
            own = (*Model.members_named(record, f"~{record.name}"), *made)
            written = (each for each in own if "default" not in each.statement.words)
            if any(not of_host or Model.space_of(each) == Space.HOST for each in written):
                return True
            pending += (
                e for e in map(Model.declared_type, Model.fields_of(record)) if e not in pending
            )
    return False


def _is_copy(constructor: Declaration, record: Declaration) -> bool:
    return [record.name in each.specifiers for each in constructor.parameters] == [True]


def report_host_copies(unit: Unit, launch: Node) -> None:
    is_served = is_direct(launch) and signature_for(unit, launch)
    if launch.file is unit.model.file and not is_served and _copies_with_code(launch, of_host=True):
        message = (
            "The device would run the host's code to copy or destroy an argument here. Write all "
            "the kernel's template arguments, and give it a name that has no overloads."
        )
        unit.report(UNSUPPORTED_FEATURE, launch.site, message)


def is_direct(launch: Node) -> bool:
    """Whether its `<<<...>>>` serves no other launch, as that of a macro may."""
    configuration = launch_configuration(launch)
    return bool(configuration and not any(each.macro for each in configuration.spellings[-1:]))
