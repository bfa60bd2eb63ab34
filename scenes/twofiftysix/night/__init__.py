"""What Night shift adds to the table of Stacks."""
