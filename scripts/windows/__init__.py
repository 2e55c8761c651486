"""The Windows zip: building it on Linux, and trying it under Wine."""
