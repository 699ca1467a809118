"""The maths of the Lorentz model."""
