"""The `master` level: a search by playouts, and what the coach says about its results."""
