"""The solver. Ask it through `analysis`; docs/solver.md says how it works."""
