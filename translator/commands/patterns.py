"""Tells the user of an --include or --exclude that has no effect, before any file is written."""

from translator.core.errors import XlateError
from translator.emitters import terminal
from translator.project.tree import Tree


def name_unmatched(tree: Tree, *, is_in_place: bool) -> None:
    """A mistyped flag stops a run in place, which would change the files that it was to protect."""
    if not (tree.selection.include or tree.selection.exclude):
        return
    folders = (f"{name}/" for name in (*tree.folders, *tree.ignored))
    names = [*tree.sources, *tree.copies, *tree.links, *tree.ignored, *folders]
    for text, folder in tree.selection.unmatched(tree.root, names):
        message = f"the pattern '{text}' matches nothing in {terminal.shown_path(tree.root)}"
        if folder is None and is_in_place:
            raise XlateError(f"{message}, so nothing was written; correct or remove it")
        # The configuration's patterns may be for other parts of the project.
        if folder is None or (folder == tree.root and tree.is_whole_folder):
            label = terminal.styled("warning:", "yellow", "bold")
            terminal.say(f"xlate: {label} {terminal.printable(message)}")
