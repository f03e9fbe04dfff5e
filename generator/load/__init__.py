"""Reading a project's files into typed definitions, each with its file and line."""
