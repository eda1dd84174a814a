"""The benchmark: gridhall beside its peers. docs/performance.md gives the method."""
