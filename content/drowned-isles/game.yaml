title: The Drowned Isles
setting: A science-fantasy sea, sailed from the port of Twill
author: The author of drowned-isles.pages.dev
url: https://drowned-isles.pages.dev
terms: The game's site states no terms, and its author's name is not confirmed.
credit: An unofficial aid for The Drowned Isles, by the author of drowned-isles.pages.dev
card_credit: The Drowned Isles · unofficial
icon: compass
house_rules:
  - A new Warden has one ability at 3, three at 2 and four at 1. Ratings run from 1 to 4.
  - What each background is like, and the items, Tie and Ideal that it gives, are written for Dicepress. An item takes one slot; rope, cutting tool and compass take none.
  - Without the game's own figures, start with 4 Guard, 2 Gear and 1 Insight.
  - Harm comes off Guard. Harm that Guard cannot cover is one Injury, and a second Injury puts a Warden out of the Situation. Guard returns when the Situation ends.
  - Foes are rabble, rivals or terrors, with 1, 3 or 5 Grit, and their attacks do 1, 2 or 3 Harm. An action that works against a foe ticks 1 Grit; with none left it is beaten. The Harm named in a Situation is on the same scale.
  - A well-received report gives each Warden 1 Renown.
  - A Luck Roll starts from one die and never has fewer. The highest die counts, in the bands of a Threat Roll.
  - "--difficulty sets which Threats are Desperate: none (easy), those written so (standard), one more in the last moment (hard) or one more in every moment (deadly)."
