"""Refreshing spreadsheets from the web. No other stage uses the network."""
