"""Speed, quality and fault drills. docs/benchmarks.md says how to run each."""
