"""The running product: application, store and adapters."""
