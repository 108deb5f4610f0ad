"""The parts of the X-ray's dock. Each adds blocks to a sheet, which is split into pages if need be."""
