- name: Physical treasure
  icon: open-treasure-chest
  text: Jewels, gold, a painting. Go easy, or the players will mistake it for the plot.
- name: Allies and connections
  icon: shaking-hands
  text: A grateful friend who can return with transport, money or inside news.
- name: Shortcuts
  icon: direction-signs
  text: A way round a later obstacle, earned by good thinking or good acting.
