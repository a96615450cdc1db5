"""The layouts of Spike and Russian Crazy Sevens."""
