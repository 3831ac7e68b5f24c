"""What a short text means: a vector to compare it by, and its tone."""
