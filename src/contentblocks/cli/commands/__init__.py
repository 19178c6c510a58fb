"""The commands, each in the module of its name, and the options that they share."""
