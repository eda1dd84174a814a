"""What any server needs: tasks, process pools, settings, metrics and cleaning text."""
