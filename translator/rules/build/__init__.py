"""The rules for build files."""
