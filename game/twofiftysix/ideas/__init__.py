"""The ideas of Stacks: why, at a real choice, one move wins and another loses."""
