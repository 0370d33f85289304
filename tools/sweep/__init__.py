"""The stored sweep of realistic layers, cases/OP/layers.yaml: how it is chosen, and how far it reaches."""
