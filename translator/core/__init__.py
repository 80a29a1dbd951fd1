"""What every layer shares: edits, findings, options and errors. It knows nothing of C++."""
