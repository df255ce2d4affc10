"""The pages of saved and shared rules, and the parts of the rules form that htmx asks for."""
