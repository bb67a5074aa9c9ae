// Written by `python -m scripts.catalogues`. Do not edit.

export const LANGUAGES = {"en": "English", "ar": "العربية", "es": "Español", "fr": "Français"};
