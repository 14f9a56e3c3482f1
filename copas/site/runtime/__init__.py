"""The two ways in which the site runs Python: bare Pyodide for pages, JupyterLite for notebooks."""

from copas.site.runtime.licences import notices
from copas.site.runtime.lite import lite_site
from copas.site.runtime.page import manifest_path, page_runtime

__all__ = ["lite_site", "manifest_path", "notices", "page_runtime"]
