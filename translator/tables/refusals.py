"""HIP's tables list all of CUDA's names. Another target reports those that its own leave out."""

from translator.tables.rows import Layer, Row

# The key of the entry that a table's `otherwise` becomes. No name or header has a space.
OTHERWISE = "otherwise in "


def with_refusals(own: Layer, catalogue: Layer) -> Layer:
    """Each name that `own` lacks gets the `otherwise` entry of its library."""
    names, headers, patterns = own
    advice = {key: names.pop(key) for key in [key for key in names if key.startswith(OTHERWISE)]}
    by_library: dict[str, Row] = {}

    def refusal(row: Row) -> Row:
        library = row[1][0]
        if library not in by_library:
            by_library[library] = advice.get(OTHERWISE + library, (None, (library,)))
        return by_library[library]

    return (
        {key: refusal(row) for key, row in catalogue[0].items()} | names,
        {key: refusal(row) for key, row in catalogue[1].items()} | headers,
        patterns + [(pattern, refusal(row)) for pattern, row in catalogue[2]],
    )
