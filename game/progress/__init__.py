"""Progress: a set of facts that any two copies can join, and what is worked out from them."""
