"""Tables of text from CSV, Markdown and workbooks, read against a set of fields."""
