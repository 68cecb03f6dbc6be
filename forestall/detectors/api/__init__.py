"""The client for models behind an API, shared by the judges and the assisted data commands."""
