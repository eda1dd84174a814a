"""The rooms in one node's memory, their members, and the sweeps over them."""
