"""Wording that the formats share."""

import posixpath
import re

from translator.reports.model import FindingRecord, Report

# Control characters, marks that hide or reorder text, and the undecodable bytes of file names.
_UNSEEN = re.compile(
    r"[\x00-\x08\x0a-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u2028-\u202e\u2066-\u2069\ufeff"
    r"\ud800-\udfff]"
)
_QUOTED = re.compile(r"`([^`]+)`")

_LIBRARY_TITLES = {
    "build": "Build files",
    "complex": "Complex numbers",
    "cooperative_groups": "Cooperative groups",
    "cub": "CUB",
    "cublas": "cuBLAS",
    "cublaslt": "cuBLASLt",
    "cudla": "cuDLA",
    "cudnn": "cuDNN",
    "cudss": "cuDSS",
    "cufft": "cuFFT",
    "cufile": "cuFile",
    "cupti": "CUPTI",
    "curand": "cuRAND",
    "cusolver": "cuSOLVER",
    "cusparse": "cuSPARSE",
    "cutensor": "cuTENSOR",
    "device": "Device functions",
    "driver": "Driver API",
    "features": "NVIDIA-only features",
    "language": "Language",
    "libcudacxx": "libcu++",
    "nccl": "NCCL",
    "npp": "NPP",
    "nvjpeg": "nvJPEG",
    "nvml": "NVML",
    "nvrtc": "NVRTC",
    "nvsci": "NvSci",
    "nvshmem": "NVSHMEM",
    "nvtx": "NVTX",
    "nvvm": "NVVM",
    "optix": "OptiX",
    "other": "Other libraries",
    "python": "Python packages",
    "pytorch": "PyTorch",
    "runtime": "Runtime API",
    "thrust": "Thrust",
}


def visible(text: str) -> str:
    """Spells out what a reader could not see, so that different names still look different."""
    return _UNSEEN.sub(_escape, text)


def _escape(match: re.Match[str]) -> str:
    point = ord(match[0])
    is_byte = point < 0x80 or 0xDC80 <= point <= 0xDCFF
    return f"\\x{point & 0xFF:02x}" if is_byte else f"\\u{point:04x}"


def subject_of(finding: FindingRecord) -> str:
    """The name that a finding is about, if any. What a message quotes may also be its remedy."""
    quoted = _QUOTED.search(finding["message"])
    is_subject = quoted and (quoted.start() == 0 or quoted[1] in finding["source_line"])
    return quoted[1] if quoted and is_subject else ""


def split_at_quotes(message: str) -> list[str]:
    """Prose and code in turns, starting with prose."""
    return _QUOTED.split(message)


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def clipped(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def library_title(library: str) -> str:
    return _LIBRARY_TITLES.get(library, library)


def target_title(target: str) -> str:
    return "Triton" if target == "triton" else target.upper()


def message_with_target(report: Report, finding: FindingRecord) -> str:
    prefix = f"{target_title(finding['target'])}: " if len(report["targets"]) > 1 else ""
    return visible(prefix + finding["message"])


def path_in_repository(report: Report, finding: FindingRecord) -> str:
    return posixpath.normpath(posixpath.join(report["root"], finding["path"]))
