"""The audit: what is wrong with a set of runs, found by rules that know no corpus."""
