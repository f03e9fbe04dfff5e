"""Exports: the pieces as files for other programs and services. Start at target.py."""
