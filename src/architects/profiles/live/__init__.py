"""What runs in a server: the work on a profile that takes jobs and several transactions."""
