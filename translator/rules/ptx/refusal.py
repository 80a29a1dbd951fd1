"""The one way in which an asm statement fails to be translated."""


class RefusalError(Exception):
    """The message is a finding's text."""
