"""Who a token stands for: a person's profile, devices and tables, and their export and deletion."""
