"""The bots that use no network: `random`, `easy`, `normal` and `flat`. Internal."""
