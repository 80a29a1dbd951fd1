"""What `xlate check` adds to a conversion: suppressions, strictness, baselines, single files."""
