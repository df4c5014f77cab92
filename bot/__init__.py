"""Questions in, replies out, and the front ends that carry them."""
