"""What the run time knows of each formula: its operands, and its form on the torch path."""
