"""The Django project: settings, routes, the server and the `cardhall` command."""
