"""Reads the bundled tables that are not name mappings, such as those for PTX and nvcc's options."""

import sys
from typing import Any

from translator.core.errors import XlateError
from translator.tables import cache
from translator.tables.rows import mappings_folder


def read_document(name: str, version: int) -> dict[str, Any]:
    """`name` is a path in mappings/. The YAML is parsed only if the cache does not have it."""
    path = mappings_folder() / name
    try:
        content = path.read_bytes()
    except OSError as error:
        raise XlateError(f"{path}: cannot read this table: {error.strerror}") from error
    key = cache.key_of([f"{sys.implementation.cache_tag} document".encode(), content])
    document = cache.TABLES.load(key)
    if document is None:
        import yaml  # slow to import

        try:
            document = yaml.load(content, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        except yaml.YAMLError as error:
            raise XlateError(f"{path}: cannot read this table: {error}") from error
        cache.TABLES.store(key, document)
    if not isinstance(document, dict) or document.get("version") != version:
        raise XlateError(f"{path}: this xlate reads version {version} of the table")
    return document
