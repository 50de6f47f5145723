mode: replace
rows:
  - name: upbringing
    values:
      free fall:
        - "{They} {has|have} the long, thin limbs of someone raised in free fall."
        - Raised in free fall, {they} {lets|let} go of cups and {expects|expect} them to stay.
        - "{They} {talks|talk} to you upside down, as only those raised in free fall do."
      gravity:
        - "{They} {has|have} the short, thick build of someone raised in gravity."
        - Raised in gravity, {they} {turns|turn} to be the same way up as you.
        - "{They} {keeps|keep} one hand on a rail, like everyone raised in gravity."
  - name: suit
    values:
      hard:
        - "{Their} hard suit clanks against every hatch."
        - "{They} {wears|wear} a hard suit, dented at both shoulders."
        - "{They} {drums|drum} on the chest plate of {their} hard suit."
      soft:
        - "{Their} soft suit is more patch than cloth."
        - "{They} {wears|wear} a soft suit with the sleeves tied at the waist."
        - "{Their} quilted soft suit rustles as {they} {moves|move}."
  - name: lamp
    values:
      white:
        - The white lamp on {their} collar keeps dazzling you.
        - "{They} {points|point} at things with a white collar lamp."
        - "{Their} collar lamp gives a hard white light."
      red:
        - "{Their} collar lamp is red, to spare {their} night sight."
        - A red collar lamp lights {their} chin.
        - "{They} {taps|tap} {their} red collar lamp when it flickers."
  - name: boots
    values:
      magnetic:
        - "{Their} magnetic boots click at each step."
        - Loose screws cling to {their} magnetic boots.
        - "{They} {stands|stand} on the wall in magnetic boots."
      felt:
        - "{They} {pads|pad} about in felt boots."
        - "{Their} felt boots have been darned in green."
        - You never hear {them} coming in those felt boots.
