"""Takes out the imports of cuTile, and puts in those that the rewritten code needs."""

import ast
import posixpath
import re

from translator.core.spans import Span
from translator.rules.triton.codes import UNTRANSLATED
from translator.rules.triton.editor import MODULES, Editor
from translator.rules.triton.names import Function, Outside
from translator.rules.triton.project import Project
from translator.rules.triton.tile_references import twin_of
from translator.support import TRITON_HELPERS

_Import = ast.Import | ast.ImportFrom
_PROTECTED = re.compile(r"#\s*xlate:\s*off\b.*?(?:#\s*xlate:\s*on\b|\Z)", re.DOTALL)


def rewrite_imports(editor: Editor, project: Project) -> None:
    """For when all else is rewritten."""
    file = editor.file
    statements = sorted((x for x in file.nodes if isinstance(x, _Import)), key=file.span)
    changed = {each: _aliases_after(editor, project, each) for each in statements}
    changed = {x: new for x, new in changed.items() if new != list(map(file.text_of, x.names))}
    if _is_cutile_protected(editor, project):
        changed = {each: list(map(file.text_of, each.names)) for each in changed}
    needed = _needed_imports(editor, project, statements)
    at_top_level = [each for each in changed if next(file.scopes(each)) is file.tree]
    if needed and not at_top_level:
        _add_at_top(editor, needed)
    for statement, aliases in changed.items():
        lines = [_with_aliases(editor, statement, aliases)] if aliases else []
        if statement in at_top_level:
            lines += needed
            # One under `if` or `try` may not run, so the next gets them as well.
            needed = [] if file.parents[statement] is file.tree else needed
        if not lines:
            editor.remove_statement(statement, stand_in="import triton")
        elif (
            editor.starts_its_line(statement)
            and ";" not in file.code[file.span(statement).end :].partition("\n")[0]
        ):
            editor.replace(statement, (editor.newline + editor.indent_of(statement)).join(lines))
        else:
            editor.replace(statement, lines[0] if aliases else "pass")
            _add_at_top(editor, lines[bool(aliases) :])
    if "tiles" in editor.modules:
        editor.script.support.add(posixpath.join(posixpath.dirname(file.path), TRITON_HELPERS))


def _is_cutile_protected(editor: Editor, project: Project) -> bool:
    file = editor.file
    regions = [range(*match.span()) for match in _PROTECTED.finditer(file.text)]
    names = (each for each in file.nodes if isinstance(each, ast.Name)) if regions else ()
    uses = (file.span(x).start for x in names if project.names.tile_name(file, x) is not None)
    return any(use in region for use in uses for region in regions)


def _aliases_after(editor: Editor, project: Project, statement: _Import) -> list[str]:
    aliases = []
    for alias in statement.names:
        meaning = project.names.meaning(editor.file, alias)
        path = alias.name if isinstance(statement, ast.Import) else getattr(meaning, "path", "")
        if path.startswith("cuda.tile_"):
            message = f"`{path}` is not translated. Tune with cuda.tile.tune.exhaustive_search."
            editor.report(UNTRANSLATED, alias, message)
        is_variable = isinstance(meaning, Outside) and meaning.is_variable
        if Outside(path).tile_name is None or is_variable:
            aliases.append(editor.file.text_of(alias))
        if isinstance(meaning, Function) and meaning.node in project.also_on_host:
            assert isinstance(meaning.node, ast.FunctionDef)
            aliases.append(twin_of(meaning.node))
    return aliases


def _with_aliases(editor: Editor, statement: _Import, aliases: list[str]) -> str:
    file = editor.file
    start, keyword = (
        file.span(statement).start,
        file.code.rindex("import", 0, file.span(statement.names[0]).start),
    )
    return f"{file.text[slice(*Span(start, keyword))]}import {', '.join(aliases)}"


def _needed_imports(editor: Editor, project: Project, statements: list[_Import]) -> list[str]:
    file, lines = editor.file, []
    present = {
        (alias.asname or alias.name, project.names.path(file, alias))
        for each in statements
        if file.parents[each] is file.tree
        for alias in each.names
    }
    for key in ("contextlib", "triton", "tl"):
        name, module = editor.modules.get(key), MODULES[key]
        if name and (name, module) not in present:
            lines.append(f"import {module}" + (f" as {name}" if name != module else ""))
    if name := editor.modules.get("tiles"):
        absolute = f"import {MODULES['tiles']} as {name}"
        if any(isinstance(each, ast.ImportFrom) and each.level for each in statements):
            return [*lines, f"from . {absolute}"]
        # The file may be run as a script, or imported as part of a package.
        lines += ["if __package__:", f"    from . {absolute}", "else:", f"    {absolute}"]
    return lines


def _add_at_top(editor: Editor, lines: list[str]) -> None:
    def must_lead(statement: ast.stmt) -> bool:
        is_text = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
        return is_text or getattr(statement, "module", None) == "__future__"

    if lines:
        first = next(each for each in editor.file.tree.body if not must_lead(each))
        is_import = isinstance(first, _Import)
        editor.add_definition("\n".join(lines) + ("" if is_import else "\n\n"), first, leads=True)
