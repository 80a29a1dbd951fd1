"""Puts compilers into the user's cache, without root: what `xlate setup` does."""
