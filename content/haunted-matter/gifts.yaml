- {needs: [conjurer], text: "Since the night {they} nearly froze, flames and water lean when {they} {does|do}."}
- {needs: [conjurer], text: "A dying hedge witch breathed into {their} mouth, and the wind has been obliging ever since."}

- {needs: [oracle], text: "A fall from a roof left {them} living a few breaths ahead of everybody else."}
- {needs: [oracle], text: "{They} once slept in a shrine of EndiEndi, and woke remembering the afternoon."}

- {needs: [telepath], text: "{They} lost {their} voice for a winter, and found that people answered anyway."}
- {needs: [telepath], text: "A splinter of dreamstone is lodged behind {their} ear, and thoughts leak out by it."}

- {needs: [talking-to-animals], text: "{They} drank from the Jaruga below a cattle ford, and the cattle remarked on it."}
- {needs: [talking-to-animals], text: "{They} freed a crow from a snare, and it paid by putting its beak in {their} ear."}

- {needs: [mystic], text: "{They} {was|were} dead for a count of ten, and {has|have} seen blows coming ever since."}
- {needs: [mystic], text: "Lightning passed through {them} once. Anger now shows to {them} as a path in the air."}

- {needs: [sensorist], text: "After a night shut in a tomb, {they} began to feel the unquiet as an ache in the teeth."}
- {needs: [sensorist], text: "{They} {was|were} born during a funeral, and haunted things have always smelled of rain."}

- {needs: [awakened], text: "{They} stood at the edge of a magical catastrophe, and a little of it stayed."}
- {needs: [awakened], text: "A scroll once went off in {their} hands, and was never quite used up."}

- {needs: [mage], text: "{They} learned from a book that was meant for the fire, and {hides|hide} it as a cookery book."}
- {needs: [mage], text: "A condemned wizard taught {them} through a cell wall, in exchange for water."}

- {needs: [shaman], text: "{They} lay lost in a forest until it took {them} for a part of itself."}
- {needs: [shaman], text: "The Jaruga closed over {their} head, and growing things have listened since."}

- {needs: [theurg], text: "{They} prayed for years into silence. Once, with a life at stake, something answered."}
- {needs: [theurg], text: "{They} made {their} god an offer in a bad hour, and it seems to have been accepted."}

- {needs: [shapeshifter], text: "{They} ate a beast that had drunk from the Jaruga, and it has not altogether gone."}
- {needs: [shapeshifter], text: "{They} gave a wolf to the gods at midwinter, and woke wearing its shape."}

- {needs: [summoner], text: "Something thin and grey followed {them} out of a ritual, and comes when called."}
- {needs: [summoner], text: "{They} buried a stranger's bones out of kindness. They rise, politely, when needed."}

- {needs: [echo], text: "{They} stood between two mirrors during an eclipse, and not all of {them} came away."}
- {needs: [echo], text: "{They} dreamed of {themself} beside raw dreamstone, and the other one got up first."}
