"""Preflight: inspects finished faces for what would be lost or unreadable in print."""
