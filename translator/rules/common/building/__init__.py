"""Options, libraries and sources of a build, whether a build file or Python describes it."""
