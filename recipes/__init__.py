"""Scripts that rebuild everything under topicrank/models."""
