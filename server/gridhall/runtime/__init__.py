"""What any server needs: tasks, process pools, settings, metrics, charsets and cleaning text."""
