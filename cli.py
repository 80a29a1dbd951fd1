"""Runs xlate from a checkout: `python cli.py convert src/ --to hip`."""

from translator.commands.main import main

if __name__ == "__main__":
    main()
