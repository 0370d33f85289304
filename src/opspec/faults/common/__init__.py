"""Faults that span families, and ways to declare the same fault in several.

A fault that is declared for all operators applies to a new one too, so its cases must catch it.
"""
