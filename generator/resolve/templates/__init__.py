"""Templates in `{{ }}`: Jinja parses them, and an evaluator with limits runs them."""
