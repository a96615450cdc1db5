"""The server for seats on phones. It is imported only when a table is hosted."""
