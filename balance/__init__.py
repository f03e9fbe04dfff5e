"""Seeded simulations of the bundled games. See docs/balance.md."""
