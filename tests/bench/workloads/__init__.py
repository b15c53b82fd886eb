"""What is folded. Each workload is written once, and given to every tool in its own terms."""
