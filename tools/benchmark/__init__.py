"""Times xlate beside hipify-perl. docs/performance.md has the method."""
