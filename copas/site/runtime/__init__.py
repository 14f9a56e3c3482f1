"""The two ways in which the site runs Python: bare Pyodide for pages, JupyterLite for notebooks."""

from copas.site.runtime.page import manifest_path, page_runtime

__all__ = ["manifest_path", "page_runtime"]
