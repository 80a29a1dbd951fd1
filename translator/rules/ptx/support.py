"""Tells whether PTX can be translated, for those who choose between it and a fallback."""

from translator.core.options import Options
from translator.core.spans import Span
from translator.model.files import File
from translator.rules.ptx.binding import sources_of
from translator.rules.ptx.lowering import Lowering
from translator.rules.ptx.refusal import RefusalError
from translator.rules.ptx.statements import statements_in
from translator.rules.ptx.table import load_table


def is_translatable(file: File, span: Span, options: Options) -> bool:
    table, native_warp = load_table(options.target), options.warp == "native"
    try:
        for asm, instructions, _ in statements_in(file).values():
            if span.start <= asm.span.start < span.end:
                if asm.problem:
                    return False
                sources = sources_of(asm)
                Lowering(table, sources, native_warp=native_warp, in_kernel=True).lower(
                    instructions
                )
    except RefusalError:
        return False
    return True
