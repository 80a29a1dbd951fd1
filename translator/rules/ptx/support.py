"""Tells whether PTX can be translated, for those who choose between it and a fallback."""

from translator.core.options import Options
from translator.core.spans import Span
from translator.frontend.scan import Scan
from translator.rules.ptx.binding import Binding
from translator.rules.ptx.lowering import Lowering
from translator.rules.ptx.refusal import RefusalError
from translator.rules.ptx.statements import instructions_in
from translator.rules.ptx.table import load_table


def is_translatable(scan: Scan, span: Span, options: Options) -> bool:
    table, native_warp = load_table(options.target), options.warp == "native"
    try:
        for asm, instructions, _ in instructions_in(scan):
            if span.start <= asm.span.start < span.end:
                if asm.problem:
                    return False
                sources = Binding(scan, asm).sources()
                Lowering(table, sources, native_warp=native_warp, in_kernel=True).lower(
                    instructions
                )
    except RefusalError:
        return False
    return True
