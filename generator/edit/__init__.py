"""Changing single values in a project's files, and no other byte."""
