"""A real-time multiplayer Crazy Eights server. Its modules are not a public interface."""
