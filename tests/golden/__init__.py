"""What commit 90d1859 released, as files. A later release may add fields, and change nothing."""
