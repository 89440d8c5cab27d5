"""Programs that measure and try the product. Tests may import them; they import no tests."""
