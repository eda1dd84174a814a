"""People's own solvers, races and questions: the parts that need no room."""
