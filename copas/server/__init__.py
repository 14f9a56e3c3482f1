"""The web application, and `copas serve`, which runs it."""
