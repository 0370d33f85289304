"""The last step: from verdicts to an exit status, a summary and files."""
