"""The findings of the route from cuTile to Triton."""

from translator.core.findings import Category, Code, Severity

UNTRANSLATED = Code("tile-untranslated", Severity.ERROR, "This part of cuTile is not translated.")
DIFFERS = Code("tile-differs", Severity.WARNING, "The Triton code may behave differently.")
HINT = Code(
    "tile-hint", Severity.NOTE, "A hint for NVIDIA's hardware is removed.", Category.PERFORMANCE
)
PRECISION = Code("tile-precision", Severity.NOTE, "Triton keeps more precision than was asked for.")
