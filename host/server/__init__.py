"""Settings, logging, the network, and the wiring of the parts."""
