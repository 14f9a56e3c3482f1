"""A translator for the site's own words as well as the activities'."""

import gettext
import io
from functools import cache

from babel.messages import mofile

from copas.i18n import Translator, find_language
from copas.site.catalogs.files import code_catalog


@cache
def site_translator(code: str) -> Translator:
    """Takes a language's code or its locale, which is what Sphinx calls `config.language`."""
    language = find_language(code)
    compiled = io.BytesIO()
    mofile.write_mo(compiled, code_catalog(language))
    compiled.seek(0)
    return Translator(language, gettext.GNUTranslations(compiled))
