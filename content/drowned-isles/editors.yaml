- name: the Evening Gazette
  text: The editor has one column free and twenty minutes to fill it. She wants a villain in the first line, and will supply one if the Wardens do not. Have the players say their headline aloud.
  moments:
    - {name: Keep the editor from improving it, ability: command, threats: [{threat: entreaty, passes: "She prints nothing until you name someone to blame.", lessened: "It runs as written, if she gets your next story first.", avoided: "She changes one comma, and each Warden gains 1 Renown."}]}
    - {name: Get the last page to the press in time, ability: scramble, threats: [{threat: fail, passes: "Twill reads everything but the ending.", lessened: "It goes in under the shipping prices.", avoided: "The ink is wet as the newsboys run out."}]}
- name: the Wardens' hall
  text: Reports are read aloud to the assembled Wardens, who may interrupt. A deaf old member in the front row asks "How do you know?" after every claim. Put that question to each player once.
  moments:
    - {name: Find an earlier case in the hall's logs, ability: scout, threats: [{threat: research, passes: "You find a long quarrel about biscuit.", lessened: "One old log hints at the same thing, on an island with no name.", avoided: "It has happened before, and you have the bearing for your next voyage."}]}
    - {name: Stand up to the questions, ability: charm, threats: [{threat: persuasion, passes: "The report is filed under Doubtful.", lessened: "The hall wants one exhibit or witness before it votes.", avoided: "The benches are thumped, and each Warden gains 1 Renown."}]}
- name: a cellar press
  text: No paper will take the story as the Wardens tell it, so they must print it themselves. A retired compositor lends them a hand press for one night. Ask who sets the type, who keeps watch, and which sentence there is no room for.
  moments:
    - {name: Coax five hundred copies from the press, ability: rig, threats: [{threat: fail, passes: "It cracks after thirty, which pass from hand to hand.", lessened: "You get them all, with one name badly misspelt.", avoided: "Every sheet is clean, and each Warden gains 1 Renown."}]}
    - {name: Paste them up before dawn, ability: shadow, threats: [{threat: sneaking, passes: "The watch takes your bucket and your name.", lessened: "The watch follows, tearing down one in two.", avoided: "Twill wakes to find it on every wall."}]}
- name: the harbour board
  text: Nothing that might alarm shipping is published without the board's stamp. Its three members are a coward, a shareholder and a sleeper, and two votes are needed. Let the Wardens choose whom to work on.
  moments:
    - {name: Read the board's notes upside down, ability: finesse, threats: [{threat: snooping, passes: "The coward catches your eye, and has you put out.", lessened: "You learn that the shareholder was paid to vote no, but upset the ink.", avoided: "The shareholder was paid to vote no, and a hint of that will turn him."}]}
    - {name: Win a second vote, ability: charm, threats: [{threat: bargaining, passes: "The matter is put off until next year.", lessened: "The price is that the island goes unnamed; you may haggle.", avoided: "It is stamped unaltered, and each Warden gains 1 Renown."}]}
- name: the ballad sellers
  text: Half of Twill cannot read, and gets its news sung in the fish market. The singers will take the story if it has a chorus and someone to cry over. Ask the table for two lines of the chorus.
  moments:
    - {name: Silence a hired heckler, ability: command, threats: [{threat: intimidation, passes: "He fetches friends, and the fish start flying.", lessened: "He gives you a name, perhaps the right one, and runs.", avoided: "He stays, and joins in the chorus."}]}
    - {name: Keep the facts in the song, ability: charm, threats: [{threat: entreaty, passes: "They will not sing it until you add a mermaid.", lessened: "They sing it straight, if you will stand them supper all winter.", avoided: "Every word is true and it rhymes, so each Warden gains 1 Renown."}]}
- name: the Academy's Proceedings
  text: The Academy prints only what its fellows cannot explain away. A professor who has never left Twill has already written that it was all hysteria. Let each Warden answer him with one thing that they saw or carried home.
  moments:
    - {name: Outlast the Academy's secretary, ability: muscle, threats: [{threat: impatience, passes: "After six hours on a bench, you are allowed one sentence.", lessened: "He sees you at last, and is Frustrated.", avoided: "He gives in, and puts you in this month's number."}]}
    - {name: Show the fellows a model of what happened, ability: rig, threats: [{threat: persuasion, passes: "The fellows vote for hysteria.", lessened: "They will print it once someone from the island swears to it.", avoided: "The professor sits down, and each Warden gains 1 Renown."}]}
- name: the lighthouse chain
  text: The lighthouses will flash a report to every island in a night, but they take only twenty words. The head keeper counts them on her fingers. Have the players agree on their twenty.
  moments:
    - {name: Get your message ahead of the corn prices, ability: command, threats: [{threat: frustrated, passes: "The keeper shows you the stairs, and rumour gets there first.", lessened: "She hears you out, and you will not know until dark.", avoided: "It goes first, and each Warden gains 1 Renown."}]}
    - {name: Work the shutter yourself, ability: finesse, threats: [{threat: fail, passes: "The outer isles receive something about herring.", lessened: "One word is lost, and the Referee picks it.", avoided: "Light after light takes it up, out to the horizon."}]}
- name: the Weekly Wonder
  text: A rival sheet has already printed a version in which the Wardens caused the whole thing. Its owner is cheerful, and will print a correction if it sells better than the lie. Ask each Warden what the Wonder said about them.
  moments:
    - {name: Sell the owner the truth, ability: charm, threats: [{threat: bargaining, passes: "He prefers his own story.", lessened: "He wants your portraits, in heroic poses, to use as he likes.", avoided: "It gets a special number, and each Warden gains 1 Renown."}]}
    - {name: Follow his informant home, ability: shadow, threats: [{threat: sneaking, passes: "You are seen, and are in next week's number too.", lessened: "The informant takes fright, and drops a receipt for the story.", avoided: "You see whose door it is; the players say which old enemy opens it."}]}
