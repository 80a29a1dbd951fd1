"""Names of the device library that macros build with `##`, and that no prefix can reach."""

from translator.frontend.pasting import find_pastes
from translator.model.types import Type
from translator.rules.common.pasted_names import PASTED_NAME
from translator.rules.rule import rule
from translator.rules.sycl.programs import all_are_cuda
from translator.rules.unit import Unit


@rule(codes=[PASTED_NAME])
def serve_pasted_names(unit: Unit) -> None:
    pastes = find_pastes(unit.scan)
    for first, *_, last in (each.pieces for each in pastes if all_are_cuda(unit)):
        # `float##N` or `T##4`.
        if Type(f"{first.text}4").width or Type(f"float{last.text}").width:
            unit.include("xlate/global_vectors.hpp", for_offset=first.offset)
        elif first.text == "atomic" and unit.scan.call_after(last.offset + len(last.text)):
            message = "Token pasting builds an atomic function's name. Write the name out in full."
            unit.report(PASTED_NAME, first.offset, message)
