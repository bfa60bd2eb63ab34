"""The screens of Charts."""
