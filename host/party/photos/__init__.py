"""Photos: what a party keeps of them, which subject each shows, and how a file becomes one."""
