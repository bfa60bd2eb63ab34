"""The screens of 256."""
