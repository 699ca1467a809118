"""The maths of the Poincaré ball."""
