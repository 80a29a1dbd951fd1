"""The findings that a table entry carries, for names and headers alike."""

from collections.abc import Iterator

from translator.core.findings import Code, Severity
from translator.core.options import Version
from translator.rules.context import Context
from translator.tables.model import Entry

NO_EQUIVALENT = Code("no-equivalent", Severity.ERROR, "A name or header has no counterpart.")
UNSUPPORTED_FEATURE = Code(
    "unsupported-feature", Severity.ERROR, "The code relies on a feature that the target lacks."
)
ARGUMENTS_DIFFER = Code(
    "arguments-differ",
    Severity.ERROR,
    "A name is renamed, but its counterpart takes other arguments.",
)
ROCM_VERSION = Code(
    "rocm-version", Severity.ERROR, "The counterpart does not exist in the chosen ROCm release."
)
BEHAVIOUR_DIFFERS = Code(
    "behaviour-differs", Severity.WARNING, "The counterpart exists, but may behave differently."
)
MAPPING_NOTE = Code("mapping-note", Severity.NOTE, "Something worth knowing about a counterpart.")
UNCONFIRMED = Code(
    "unconfirmed-mapping", Severity.NOTE, "No real header has confirmed that a counterpart exists."
)
UNCLOSED_LAUNCH = Code("unclosed-launch", Severity.ERROR, "A launch has no closing `>>>`.")
# All that an entry can lead to.
CODES = (
    NO_EQUIVALENT,
    UNSUPPORTED_FEATURE,
    ARGUMENTS_DIFFER,
    ROCM_VERSION,
    BEHAVIOUR_DIFFERS,
    MAPPING_NOTE,
    UNCONFIRMED,
)


def findings_of(entry: Entry, name: str, context: Context) -> Iterator[tuple[Code, str]]:
    title, rocm = context.target.title, context.options.rocm
    if entry.to is None:
        advice = entry.advice or "Rewrite the code without it, or give it an entry with --mappings."
        if entry.feature:
            yield UNSUPPORTED_FEATURE, f"`{name}` ({entry.feature}) is not in {title}. {advice}"
        else:
            yield NO_EQUIVALENT, f"`{name}` has no equivalent in {title}. {advice}"
        return
    change = f"`{name}`" if entry.to in (name, "") else f"`{name}` becomes `{entry.to}`"
    if entry.since and entry.since > rocm:
        needed = _release(entry.since)
        yield (
            ROCM_VERSION,
            (
                f"{change}: it needs ROCm {needed}, and the target is {_release(rocm)}. "
                f"Pass --rocm {needed}, or rewrite the code without it."
            ),
        )
    if entry.until and entry.until <= rocm:
        yield (
            ROCM_VERSION,
            (
                f"{change}: ROCm {_release(entry.until)} removed it. "
                "Use a current call, or pass an older --rocm."
            ),
        )
    for code, text in (
        (ARGUMENTS_DIFFER, entry.differs),
        (BEHAVIOUR_DIFFERS, entry.warning),
        (MAPPING_NOTE, entry.note),
    ):
        if text:
            yield code, f"{change}: {text}"


def is_plain(entry: Entry, context: Context) -> bool:
    """Whether renaming alone translates the name, with nothing to add and at most a note."""
    return (
        bool(entry.to and entry.to.isidentifier())
        and not entry.calls
        and not entry.include
        and all(code.severity is Severity.NOTE for code, _ in findings_of(entry, "", context))
    )


def _release(version: Version) -> str:
    return ".".join(map(str, version if version[2] else version[:2]))
