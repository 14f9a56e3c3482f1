"""The gettext catalogs in `locales/`: finding their messages, updating and checking them."""
