"""The game in a page: Python under Pyodide, the page's scripts, and the build of the site."""
