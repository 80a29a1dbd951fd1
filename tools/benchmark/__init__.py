"""Times xlate beside hipify-perl. docs/results.md has the method."""
