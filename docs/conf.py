"""What Sphinx needs to know about the pages. `copas build` adds the language and the addresses."""

project = "Copas"
extensions = [
    "myst_nb",
    "copas.site.extension",
    "copas.site.figures",
    "copas.site.theme",
]
exclude_patterns = ["manual"]
nitpicky = True

# Link to a section by an explicit `(label)=`: anchors made from headings break in translation.
myst_enable_extensions = ["attrs_block", "attrs_inline", "colon_fence", "deflist"]
nb_execution_mode = "off"

gettext_compact = False

html_theme = "copas"
html_title = project
html_copy_source = False
html_domain_indices = False
html_permalinks = False
html_use_index = False
