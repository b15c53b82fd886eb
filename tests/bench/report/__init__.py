"""Measurements as targets, tables and a chart."""
