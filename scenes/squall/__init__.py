"""Squall's table, which holds those of Stacks and Charts in turn."""
