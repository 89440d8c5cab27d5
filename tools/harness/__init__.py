"""What the tools and the tests share: real servers, and people on real sockets."""
