"""The keyboard and the pointer, and the controls that they act on."""
