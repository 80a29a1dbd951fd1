"""Checks a document against mappings/schema.json, and words the first fault for its author."""

import difflib
import json
from collections.abc import Iterator
from functools import cache
from typing import Any

from jsonschema import Draft202012Validator, ValidationError

from translator.tables.document import Document, Place
from translator.tables.rows import mappings_folder

FORMAT_VERSION = "1"
_TYPE_WORDS = {
    "array": "a list",
    "boolean": "true or false",
    "number": "a number",
    "object": "a mapping",
    "string": "text",
}


def validate(document: Document) -> None:
    if not isinstance(document.data, dict):
        raise document.error((), f"a mapping file starts with `version: {FORMAT_VERSION}`")
    # Before the schema: a newer format would fail it in ways that mislead.
    version = document.data.get("version", FORMAT_VERSION)
    if version != FORMAT_VERSION:
        raise document.error(
            ("version",),
            f"unknown format version '{version}'; this xlate reads version {FORMAT_VERSION}",
        )
    faults = [fault for error in _validator().iter_errors(document.data) for fault in _word(error)]
    if faults:
        # A misspelt key is also a missing one, and the suggestion is the more useful message.
        place, message = min(
            faults, key=lambda fault: (fault[1].endswith("is missing"), document.line(fault[0]))
        )
        raise document.error(place, message)


@cache
def _validator() -> Draft202012Validator:
    schema = json.loads((mappings_folder() / "schema.json").read_bytes())
    return Draft202012Validator(_inline(schema, schema["$defs"]))


def _inline(schema: Any, definitions: dict[str, Any]) -> Any:
    """Resolve each `$ref` once; the validator would do it again for every entry."""
    if not isinstance(schema, dict):
        return schema
    own = {key: _inline(value, definitions) for key, value in schema.items() if key != "$ref"}
    if "$ref" not in schema:
        return own
    return {**_inline(definitions[schema["$ref"].rpartition("/")[2]], definitions), **own}


def _word(error: ValidationError) -> Iterator[tuple[Place, str]]:
    place: Place = tuple(error.absolute_path)
    schema: Any = error.schema
    instance: Any = error.instance
    expected: Any = error.validator_value
    subject = next((f"'{key}'" for key in reversed(place) if isinstance(key, str)), "the file")
    if place and isinstance(place[-1], int):
        subject = f"each item of {subject}"
    match error.validator:
        case "additionalProperties":
            known = list(schema["properties"])
            for key in instance:
                if key not in known:
                    yield (*place, key), f"unknown key '{key}'; {_suggest(key, known)}"
        case "required":
            yield from ((place, f"'{key}' is missing") for key in expected if key not in instance)
        case "type":
            types = [expected] if isinstance(expected, str) else expected
            yield place, f"{subject} must be {' or '.join(_TYPE_WORDS[name] for name in types)}"
        case "pattern":
            if "propertyNames" in error.schema_path:
                place = (*place, instance)
            yield place, f"'{instance}' is not {schema['title']}"
        case "enum":
            yield place, f"{subject} must be {' or '.join(map(str, expected))}"
        case "minLength":
            yield place, f"{subject} must not be empty"
        case _:
            yield place, f"{subject}: {error.message}"


def _suggest(key: str, known: list[str]) -> str:
    if close := difflib.get_close_matches(key, known, n=1):
        return f"did you mean '{close[0]}'?"
    return f"the keys here are {', '.join(known)}"
