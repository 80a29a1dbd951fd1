"""Writes the pages of the docs that are generated: `python -m tools.references`."""

from tools import findings_reference, names_reference


def main() -> None:
    pages = names_reference.render() | {findings_reference.PAGE: findings_reference.render()}
    names_reference.FOLDER.mkdir(exist_ok=True)
    for stale in set(names_reference.FOLDER.glob("*.md")) - pages.keys():
        stale.unlink()
    for path, text in pages.items():
        path.write_text(text, "utf-8")


if __name__ == "__main__":
    main()
