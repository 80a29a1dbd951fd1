"""Reports cooperative groups that need more than a work-group's barrier or a whole sub-group."""

from translator.model.expressions import arguments_of, call_of, object_of, template_arguments_of
from translator.model.syntax import Node
from translator.model.types import innermost
from translator.model.unknown import Unknown
from translator.model.written_types import template_argument
from translator.rules.common.entries import BEHAVIOUR_DIFFERS, UNSUPPORTED_FEATURE
from translator.rules.rule import rule
from translator.rules.sycl.device_library.warps import PARTIAL_ADVICE, PARTIAL_SUB_GROUP
from translator.rules.sycl.places import in_device_code
from translator.rules.unit import Unit

_DIVERGENT = ("coalesced_threads", "binary_partition", "labeled_partition")
_WAITS = ("sync", "synchronize", "barrier_wait")
_GRID = "cooperative_groups::grid_group"
_LANES = 32


@rule(words=_WAITS, codes=[UNSUPPORTED_FEATURE])
def report_grid_barriers(unit: Unit) -> None:
    if not unit.model.has_in_program(("grid_group", "this_grid")):
        return
    lines = {}
    for call in filter(None, map(call_of, in_device_code(unit, _WAITS))):
        group = object_of(call) or next(iter(arguments_of(call)), None)
        if group and any(
            _may_be_grid(unit, each) for each in (group, *unit.model.sources_of(group))
        ):
            lines[unit.source.line_of(call.site)] = call.site
    for offset in lines.values():
        message = (
            "SYCL has no barrier across the grid, so the kernel would stop here. Split it in two, "
            "and keep what crosses this line in global memory."
        )
        unit.report(UNSUPPORTED_FEATURE, offset, message)


def _may_be_grid(unit: Unit, group: Node) -> bool:
    """The grid may also reach `sync` as a template's type."""
    types = unit.model.possible_types(innermost(unit.model.type_of(group)))
    return any(each.name == _GRID for each in types)


@rule(words=(*_DIVERGENT, "tiled_partition"), codes=[PARTIAL_SUB_GROUP, BEHAVIOUR_DIFFERS])
def report_odd_groups(unit: Unit) -> None:
    model = unit.model
    for name in model.outside_uses(_DIVERGENT):
        message = f"`{name.text}` makes a group of some of a warp's lanes. {PARTIAL_ADVICE}"
        unit.report(PARTIAL_SUB_GROUP, name.site, message)
    for name in model.outside_uses(["tiled_partition"]):
        sizes = [template_argument(each) for each in template_arguments_of(name)[:1]]
        open_ = [each.parameter for each in sizes if isinstance(each, Unknown) and each.parameter]
        sizes += (each for parameter in open_ for each in model.instances_of(parameter))
        if any(isinstance(each, int) and each > _LANES for each in sizes):
            message = (
                "A tile of more than 32 threads waits for its whole work-group. Make sure that "
                "every tile of the block makes the same calls."
            )
            unit.report(BEHAVIOUR_DIFFERS, name.site, message)
