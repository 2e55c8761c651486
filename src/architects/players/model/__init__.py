"""What needs no database: keys, faces, devices' labels, and the rules of a request to be let in."""
