"""The maths that belongs to no geometry."""
