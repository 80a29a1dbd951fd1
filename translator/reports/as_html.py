"""One page that works offline. The overview is written here; scripts draw the rest on demand."""

import base64
import hashlib
import re
from pathlib import Path
from urllib.parse import urlencode

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from translator.reports import text
from translator.reports.model import Report
from translator.reports.overview import overviews, slowest_first, verified_programs
from translator.reports.page_data import PageData

_PAGE = Path(__file__).parent / "page"
_STYLES = ("theme", "layout", "overview", "lists", "diff")
_IMPORT = re.compile(r'^import \{[^}]*\} from "\./(\w+)\.js";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ", re.MULTILINE)


def render(report: Report) -> str:
    environment = Environment(
        loader=FileSystemLoader(_PAGE / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=lambda value: text.visible(value) if type(value) is str else value,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    environment.filters |= {
        "counted": text.counted,
        "library_title": text.library_title,
        "number": "{:,}".format,
        "split_at_quotes": text.split_at_quotes,
        "target_title": text.target_title,
    }
    environment.globals["link"] = _link
    style = "\n".join(_read(f"styles/{name}.css") for name in _STYLES)
    script = "\n".join(_bundled("main", {}).values())
    targets = overviews(report)
    return environment.get_template("report.html").render(
        report=report,
        overviews=targets,
        programs=verified_programs(report),
        kernels=slowest_first(verified_programs(report)),
        data=PageData(targets),
        style=Markup(style),
        script=Markup(script),
        style_hash=Markup(_hash(style)),
        script_hash=Markup(_hash(script)),
    )


def _read(name: str) -> str:
    return (_PAGE / name).read_text(encoding="utf-8")


def _bundled(name: str, done: dict[str, str]) -> dict[str, str]:
    """Each module after those that it imports. They share one scope, so their names must differ."""
    if name not in done:
        source = _read(f"scripts/{name}.js")
        for imported in _IMPORT.findall(source):
            _bundled(imported, done)
        done[name] = _EXPORT.sub("", _IMPORT.sub("", source))
    return done


def _hash(source: str) -> str:
    """The page's policy lets the browser run this text, and no other."""
    return "sha256-" + base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()


def _link(view: str, **state: object) -> str:
    """As `link` in route.js."""
    given = {key: text.visible(str(value)) for key, value in state.items() if value}
    return "#" + urlencode({"view": view, **given})
