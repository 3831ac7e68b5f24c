"""How the package is built: which modules are compiled, and how."""
