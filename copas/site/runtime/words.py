"""The buttons and messages of `notebook_app`, which replace Jupyter's own English."""

from copas.i18n import Translator


def notebook_words(t: Translator) -> dict[str, str]:
    return {
        "title": t("Copas notebook"),
        "loading": t("Starting Python in your browser…"),
        "failed": t("The notebook couldn't start. Check your connection."),
        "unknown": t("There's no notebook at this address."),
        "retry": t("Try again"),
        "showCode": t("Show the code"),
        "hideCode": t("Hide the code"),
        "runAll": t("Run it all"),
        "run": t("Run"),
        "addCell": t("Add a cell"),
        "download": t("Download"),
        "newTab": t("Open in a new tab"),
        "cells": t("Notebook cells"),
        "codeCell": t("Code cell"),
        "textCell": t("Text cell"),
        "restart": t("Restart"),
        "stop": t("Stop"),
        "playOrPause": t("Play or pause"),
        "repeat": t("Repeat"),
        "busy": t("Python is working…"),
        "stopped": t(
            "Stopped. Python has lost its variables, so you'll need to run the cells again. Your"
            " changes are still here."
        ),
        "restarted": t(
            "Restarted. Python has lost its variables, so you'll need to run the cells again."
            " Your changes are still here."
        ),
        "noInput": t(
            "This notebook can't wait for you to type an answer. Put the value in the code, or"
            " use a text box from ipywidgets."
        ),
        "tooMuchOutput": t("This cell prints too much, so the rest isn't shown."),
        "addBelow": t("Add below"),
        "delete": t("Delete"),
        "deleted": t("You've deleted the cell."),
        "bringBack": t("Bring it back"),
        "close": t("Close"),
        "cancel": t("Cancel"),
        "undo": t("Undo"),
        "reset": t("Reset to the original"),
        "askReset": t("Discard all your changes to this notebook?"),
        "confirmReset": t("Discard my changes"),
        "wasReset": t("The original is back."),
        "kept": t("Your changes are kept in this browser, and are part of your backup."),
        "waiting": t(
            "This is your version. From the first changed cell down, nothing runs until you run it."
        ),
        "outdated": t("The original has changed since you made this version."),
        "seeOriginal": t("See the new original"),
        "isOriginal": t(
            "This is the new original. To edit it, reset to the original. You'll lose your own"
            " version."
        ),
        "seeMine": t("See my version"),
        "followed": t("This notebook was changed in another tab, and now shows those changes."),
        "conflict": t(
            "This notebook was also changed in another tab. Your changes here aren't kept until"
            " you choose a version."
        ),
        "keepThis": t("Keep this one"),
        "takeOther": t("Take the other"),
        "blocked": t(
            "This browser blocks storage, so your changes aren't kept. Download them before you"
            " leave."
        ),
        "full": t(
            "This browser's storage is full, so your latest changes aren't kept. Download them"
            " before you leave."
        ),
        "tooLong": t(
            "This notebook is over the limit of 200,000 characters or 500 cells, so your latest"
            " changes aren't kept. Download them before you leave."
        ),
        "damaged": t(
            "Your earlier changes to this notebook are damaged. We've left them as they are, and"
            " new changes aren't kept."
        ),
        "newer": t(
            "Your earlier changes to this notebook need a newer version of the site. We've left"
            " them as they are, and new changes aren't kept."
        ),
        "setAside": t("Set the old ones aside"),
    }
