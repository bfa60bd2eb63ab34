"""Controls, and the input that reaches them."""
