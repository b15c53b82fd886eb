"""The peers that are Python libraries. Each module is a program that folds one workload."""
