"""What the geometries and the layers share."""
