"""Finds code that needs threads to progress independently. See docs/lockstep.md."""

# A wait for a flag, a lock or a counter has one of these.
POLLING_WORD = r"volatile|atomic\w*|__ldcg|__ldcv|__threadfence\w*"
