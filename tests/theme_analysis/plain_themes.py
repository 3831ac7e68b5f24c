"""Made-up reviews, and their themes counted and contrasted in the plainest way."""

import math
import random
import re

from scipy.stats import binomtest, false_discovery_control

# Each theme's written forms. One that a longer form holds is mentioned there too.
THINGS = {
    "battery": ["battery", "batteries", "Battery"],
    "battery life": ["battery life"],
    "colour": ["colour", "color", "colours"],
    "website": ["website", "web site", "websites"],
    "screen": ["screen", "screens"],
    "charger": ["charger", "chargers"],
    "keyboard": ["keyboard"],
    "warranty": ["warranty", "warranties"],
}
COMPLAINTS = {"not reliable": ["not reliable", "not very reliable", "never reliable"]}
FORMS = THINGS | COMPLAINTS
_SENTENCES = ["I like the {}.", "We know about the {}.", "What do you think of the {}?"]


def reviews(size, seed=0):
    """Half of those rated 1 complain, and half of those rated 5 mention the keyboard."""
    chance, documents = random.Random(seed), []
    for number in range(size):
        rating = chance.choice([1, 3, 5, 5, None])
        things = chance.sample(sorted(THINGS), chance.randint(0, 3))
        things += ["keyboard"] * (rating == 5 and chance.random() < 0.5)
        sentences = [chance.choice(_SENTENCES).format(chance.choice(THINGS[t])) for t in things]
        if chance.random() < (0.5 if rating == 1 else 0.02):
            sentences.append(f"It is {chance.choice(COMPLAINTS['not reliable'])}.")
        documents.append({"id": f"r{number}", "group": rating, "text": " ".join(sentences)})
    return documents


def theme_of(form):
    return next(theme for theme, forms in FORMS.items() if form in forms)


def counts(documents):
    """By theme, the documents that hold any of its forms."""
    return {
        theme: sum(bool(re.search(rf"\b({'|'.join(forms)})\b", d["text"])) for d in documents)
        for theme, forms in FORMS.items()
    }


def contrast(group, rest):
    """By theme that sets `group` apart, its z-score: equations 16 to 22 of Monroe et al. 2008."""
    here, there = counts(group), counts(rest)
    n_here, n_there = sum(here.values()) + len(group), sum(there.values()) + len(rest)
    alpha_0 = 0.1 * (n_here + n_there)

    def z_score(theme):
        alpha = 0.1 * (here[theme] + there[theme])
        a, b = here[theme] + alpha, there[theme] + alpha
        delta = math.log(a / (n_here + alpha_0 - a)) - math.log(b / (n_there + alpha_0 - b))
        return delta / math.sqrt(1 / a + 1 / b)

    def p_value(theme, share):
        return binomtest(here[theme], here[theme] + there[theme], share, "greater").pvalue

    adjusted = false_discovery_control([p_value(t, n_here / (n_here + n_there)) for t in FORMS])
    return {
        theme: z_score(theme)
        for theme, q_value in zip(FORMS, adjusted, strict=True)
        if q_value <= 0.1
        and p_value(theme, len(group) / (len(group) + len(rest))) < 0.05
        and here[theme] >= 3
    }
