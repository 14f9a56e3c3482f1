"""The two ways in which the site runs Python: bare Pyodide for pages, JupyterLite for notebooks."""
