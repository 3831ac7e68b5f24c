"""Scripts that rebuild everything under app/models."""
