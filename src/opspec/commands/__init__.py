"""One module per subcommand, each with `arguments(parser)` and `run(args)`, and what they share."""
