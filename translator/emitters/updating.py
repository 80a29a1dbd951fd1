"""Decides what becomes of each file in an output folder, so that no edit is lost."""

import os
from pathlib import Path

from translator.core.findings import Code, Finding, Severity, file_finding
from translator.core.paths import short_path
from translator.emitters.history import History
from translator.emitters.outputs import Output
from translator.emitters.transaction import Transaction, digest_of
from translator.project.manifest import Entry, base_of, packed
from translator.project.tree import UNREADABLE
from translator.project.writing import mode_of

KEPT_EDITS = Code(
    "kept-edits", Severity.NOTE, "A file was edited in the output, and has no update to miss."
)
MERGED_EDITS = Code(
    "merged-edits", Severity.NOTE, "Edits in the output were merged with a new translation."
)
MERGE_CONFLICT = Code(
    "merge-conflict", Severity.ERROR, "An edit in the output conflicts with a new translation."
)
EDITED_OUTPUT = Code(
    "edited-output", Severity.ERROR, "A file in the output differs, and cannot be merged."
)
STRANDED_OUTPUT = Code(
    "stranded-output", Severity.WARNING, "A file is kept in the output, but its source is gone."
)

# For a translation that waits beside the user's file.
_WAITING_SUFFIX = ".xlate-new"


class Update:
    def __init__(self, transaction: Transaction, history: History, *, force: bool) -> None:
        self._transaction, self._history, self._force = transaction, history, force
        self._out = transaction.out
        self.findings: list[Finding] = []
        self.has_edits = False

    def place(self, output: Output, old_name: str | None) -> None:
        """`old_name` is the file that was written for the source before it was renamed."""
        last = self._transaction.before.get(old_name or output.name)
        try:
            entry = self._entry(output, last)
        except OSError as error:
            message = f"This file cannot be read ({error.strerror}), so it is left out."
            self._report(UNREADABLE, output, message)
            return
        path = f"{self._out}/{output.name}"
        present = digest_of(path)
        old = digest_of(self._out / old_name) if old_name else None
        if old_name and old:
            entry = self._with_edits(output, entry, last, self._out / old_name, None)
        elif self._force or present in (None, entry.digest, last and last.digest):
            if present != entry.digest:
                self._transaction.write(output, present)
            elif output.mode is not None and mode_of(path) != output.mode:
                os.chmod(path, output.mode)
            if last and last.held and digest_of(path + _WAITING_SUFFIX) == last.digest:
                self._transaction.remove(output.name + _WAITING_SUFFIX, last.digest)
        else:
            entry = self._with_edits(output, entry, last, Path(path), present)
        self._transaction.files[output.name] = entry
        if old_name:
            self._transaction.remove(old_name, old, after=output.name)

    def retire(self, name: str, *, may_remove: bool) -> None:
        """For a file whose source is gone."""
        entry, present = self._transaction.before[name], digest_of(self._out / name)
        if present is None or (may_remove and present == entry.digest):
            self._transaction.remove(name, present)
            return
        self.has_edits = True
        reason = "has your edits" if present != entry.digest else "may be from another tree"
        message = (
            f"This source is gone, but {short_path(self._out / name)} {reason}, so it is kept. "
            "Move what you need of it, and delete it."
        )
        self.findings.append(file_finding(STRANDED_OUTPUT, entry.source or name, message))

    def _entry(self, output: Output, last: Entry | None) -> Entry:
        digest = output.digest()
        if last and last.digest == digest and last.base:
            base = last.base
        else:
            base = "" if (text := output.text()) is None else packed(text)
        return Entry(digest, self._history.origin, self._history.source_of(output), base)

    def _with_edits(
        self, output: Output, entry: Entry, last: Entry | None, edited: Path, present: str | None
    ) -> Entry:
        """Gives the new entry. `edited` has the user's version, perhaps under an earlier name."""
        from translator.emitters.merging import conflict_line, merged

        self.has_edits = True
        mine = None if edited.is_symlink() else edited.read_bytes()
        result, digest = mine, digest_of(edited) or ""
        shown = short_path(self._out / output.name)
        is_waiting = last and last.held and os.path.lexists(f"{edited}{_WAITING_SUFFIX}")
        if not last or is_waiting or last.held == digest:
            entry = self._hold(output, entry._replace(held=digest), last)
        elif mine and conflict_line(mine):
            # Markers within markers would help nobody, so a further update waits.
            entry = last._replace(origin=entry.origin, source=entry.source)
        elif last.digest == entry.digest:
            self._report(KEPT_EDITS, output, f"Your edits to {shown} are kept.")
        elif (
            mine is None
            or (base := base_of(last)) is None
            or (new := output.text()) is None
            or (both := merged(mine, base, new)) is None
        ):
            entry = self._hold(output, entry._replace(held=digest), last)
        else:
            result = both
            if not conflict_line(both):
                self._report(
                    MERGED_EDITS, output, f"Your edits to {shown} are merged with its update."
                )
        if result and (line := conflict_line(result)):
            message = (
                f"Your edits conflict with the new translation, at {shown}:{line}. Keep what is "
                "right between the markers, and remove them."
            )
            self._report(MERGE_CONFLICT, output, message)
        if result is not None:
            mode = _no_wider(mode_of(edited), output.mode)
            if result != mine or not present:
                self._transaction.write(output._replace(content=result, mode=mode), present)
            elif mode is not None and mode != mode_of(edited):
                edited.chmod(mode)
        return entry

    def _hold(self, output: Output, entry: Entry, last: Entry | None) -> Entry:
        """Puts the translation beside the user's file, to be merged by hand."""
        name = output.name + _WAITING_SUFFIX
        present = digest_of(self._out / name)
        message = (
            f"{short_path(self._out / output.name)} is not as xlate wrote it, and cannot be "
            f"merged, so it is kept. Merge {Path(name).name} into it and delete that, or overwrite "
            "it with --force."
        )
        self._report(EDITED_OUTPUT, output, message)
        if present in (None, last and last.digest) and present != entry.digest:
            self._transaction.write(output._replace(name=name), present)
        elif present != entry.digest and last:  # the user is at work in that file too
            return last._replace(held=entry.held)
        return entry

    def _report(self, code: Code, output: Output, message: str) -> None:
        self.findings.append(file_finding(code, output.source or output.name, message))


def _no_wider(own: int | None, source: int | None) -> int | None:
    return own if own is None or source is None else own & (source | ~0o066)
