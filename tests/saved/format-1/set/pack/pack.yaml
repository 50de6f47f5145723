# A pack has a folder for each game that it changes, and in it a file for each table.
# `dicepress list wyrd` names the tables, and `dicepress check THIS-FOLDER` finds mistakes.
format: 1
name: My pack
author: ""
licence: ""
