"""The report as Python sees it. report.schema.json says what each field means."""

from typing import Literal, NotRequired, TypedDict

SCHEMA_VERSION = 1

ChangeKind = Literal["rename", "include", "rewrite"]


class ChangeRecord(TypedDict):
    start: int
    end: int
    text: str
    kind: ChangeKind
    library: str


class FileRecord(TypedDict):
    path: str
    edits: int
    target: str
    output_path: str
    text: NotRequired[str]
    changes: NotRequired[list[ChangeRecord]]


class FindingRecord(TypedDict):
    path: str
    line: int
    column: int
    code: str
    severity: str
    message: str
    category: str
    source_line: str
    target: str
    library: str
    line_hash: NotRequired[str]


class RunRecord(TypedDict):
    program: str
    on: str
    device: str
    wave: int
    status: int | None
    timed_out: bool
    seconds: float


class KernelRecord(TypedDict):
    name: str
    path: str
    line: int
    arch: str
    vector_registers: int
    accumulators: int
    scalar_registers: int
    vector_spills: int
    scalar_spills: int
    scratch_bytes: int
    shared_bytes: int
    waves: int


class Verification(TypedDict):
    name: NotRequired[str]
    outcome: str
    steps: dict[str, str]
    runs: list[RunRecord]
    kernels: NotRequired[list[KernelRecord]]
    unannounced: list[dict[str, object]]


class Report(TypedDict):
    schema_version: int
    xlate_version: str
    project: str
    root: str
    target: str
    targets: list[str]
    warp: str
    archs: list[str]
    rocm: str
    summary: dict[str, int]
    files: list[FileRecord]
    findings: list[FindingRecord]
    verification: NotRequired[Verification]
    programs: NotRequired[list[Verification]]
