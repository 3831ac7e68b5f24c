"""How Portuguese negates and judges."""

from topicrank.languages.theme_words import ThemeWords

THEMES = ThemeWords()
