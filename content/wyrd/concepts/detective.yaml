- id: disgraced-inspector
  name: Disgraced Inspector
  role: detective
  icon: custodian-helmet
  text: Sacked from the Yard for caring what really happened.
  expert: [Investigate, Provoke]
  skills: [Contacts, Fight, Will, Notice, Shoot, Physique]
  traits: [twenty-years-at-the-yard, come-along-quietly, the-lads-remember, unyielding-pursuit, one-more-question, seen-worse]
  gear: [unreturned-warrant-card, private-rogues-gallery, notched-truncheon, pair-of-darbies, police-whistle, detectives-notebook]
  appearances:
    - Heavy in the shoulder and grey at the temple, {name} wears a brown ulster that has been rained on in every parish in London.
    - "{name} has a broken nose, a well-brushed bowler and boots resoled for the fourth time. {They} {rocks|rock} on {their} heels while other people talk."
    - Lean and glum, with a peppermint lodged in one cheek. Publicans start hiding things when {name} walks in.
  stories:
    - backstory: "{name} arrested a Cabinet minister's nephew with the stolen pearls in his hat. The nephew got a post in Ottawa and {name} got a week's notice. The Society's card arrived with the last pay packet."
      personality: "{They} {is|are} gentle with servants and short with anyone titled. Told to leave a matter alone, {they} {writes|write} down who said so."
    - backstory: "Asked for a report on the Hoxton stranglings, {name} wrote the truth: the killer had been buried since 1871. {They} {was|were} offered a pension to change one sentence, and declined."
      personality: "{name} says exactly what {they} saw, however it sounds, and corrects anyone who improves a story."
      tags: [undead]
    - backstory: "{name} sent a cabman to Dartmoor on evidence that later proved planted. Reopening the case cost {them} {their} post, and the cabman is still inside."
      personality: Neat solutions make {name} uneasy. Whenever the others agree on a culprit, {they} {argues|argue} for the defence.

- id: consulting-detective
  name: Consulting Detective
  role: detective
  icon: sherlock-holmes
  text: Reads a life from a cuff, and says so aloud.
  expert: [Investigate, Notice]
  skills: [Lore, Deceive, Fight, Provoke, Stealth, Shoot]
  traits: [you-have-come-by-train, eliminate-the-impossible, author-of-a-monograph, second-look, master-duelist, a-memory-for-faces]
  gear: [three-pipe-briar, index-of-cuttings, greasepaint-and-putty, detectives-magnifying-glass, reinforced-cane, bradshaws-railway-guide]
  appearances:
    - Long and thin, with acid stains on the fingers and mud on both knees. {name} looks at people's boots before their faces.
    - Small, sleek and exactly buttoned, {name} straightens other people's ornaments while they talk.
    - "{name} wears an excellent overcoat over what is plainly a dressing gown. {Their} eyes stay half shut until somebody says something interesting."
  stories:
    - backstory: "{name} solved a poisoning from the newspaper reports alone and wrote to tell the Yard, who arrested {them} for knowing too much. Clients began calling the week {they} got out."
      personality: "{They} {announces|announce} each deduction as it arrives, and {apologises|apologise} afterwards if someone explains why."
    - backstory: For six years {name} did the thinking for a famous detective who took the bows. The great man has retired to the coast, and the brass plate on the door is still his.
      personality: Hungry for credit, {name} gathers everyone in one room to explain things. {They} {is|are} scrupulous about praising assistants.
    - backstory: "{name} has failed in one case, that of a banker who stepped into a lift and did not step out. {They} joined the Society to read its file on the building."
      personality: "{name} tries every natural explanation first, counting them off on {their} fingers, and goes quiet when the fingers run out."

- id: crime-reporter
  name: Crime Reporter
  role: detective
  icon: newspaper
  text: First at the scene, and in print by breakfast.
  expert: [Contacts, Investigate]
  skills: [Rapport, Deceive, Athletics, Notice, Stealth, Provoke]
  traits: [a-tip-from-the-night-desk, your-side-of-the-story, stands-the-next-round, knows-every-trick-in-the-book, quick-off-the-mark, one-more-question]
  gear: [press-card, shorthand-pad, tomorrows-galley-proof, pocket-kodak, fat-address-book, borrowed-calling-cards]
  appearances:
    - "{name} has a pencil behind each ear and is hunting for a third. {Their} checked coat can be seen through moderate fog."
    - Quick and sharp-chinned, inked to the wrist, {name} is generally finishing a pie bought somewhere else.
    - Pouchy-eyed from night work, {name} stands with one foot forward, ready for a closing door.
  stories:
    - backstory: "{name} wrote up a murder in Lambeth so promptly that the paper came out an hour before it happened. {They} {remembers|remember} nothing of writing it, and the Society has the manuscript."
      personality: "{name} dates and times every note. {They} {makes|make} jokes when frightened, usually in the form of headlines."
    - backstory: Three editors have spiked {name}'s story about the men who vanish from a Silvertown works. The owner of the works has since bought all three papers.
      personality: "{They} {asks|ask} who profits before {they} {asks|ask} who died, and will go to gaol sooner than name a source."
    - backstory: "{name} invented the Limehouse Phantom to fill a column in a slow August. In September it was seen by a whole tramload of people, and it has begun writing to the paper."
      personality: Once careless with facts, {name} now wants two witnesses for everything, including the time of day.

- id: insurance-assessor
  name: Insurance Assessor
  role: detective
  icon: contract
  text: Has seen every accident that money can arrange.
  expert: [Investigate, Notice]
  skills: [Resources, Crafts, Will, Provoke, Burglary, Lore]
  traits: [who-stands-to-gain, no-such-thing-as-accident, valuers-eye, paper-trail, nose-for-a-lie, iron-will]
  gear: [company-chequebook, surveyors-tape, blank-claim-forms, pocket-kodak, repeater-watch, roll-of-fine-tools]
  appearances:
    - Neat and narrow, in galoshes whatever the weather. {name} glances at the ceiling of each room as if estimating when it will fall.
    - "{name} has a round, mild face and steel spectacles. A faint smell of wet soot follows {them} from job to job."
    - Tall and stooping, in office black, {name} taps walls and furniture with one knuckle in passing.
  stories:
    - backstory: "{name} noticed that the Provident Mutual had paid out on the same man's life in 1811, 1849 and 1887. The signature on his new policy is in the same hand."
      personality: "{They} {quotes|quote} the odds of each danger before walking into it, and cannot leave a sum unchecked."
    - backstory: "{name} refused a widow's claim on a technicality and was promoted for it. Learning what became of her, {they} began spending {their} evenings on cases that pay nothing."
      personality: Dry in manner, {name} quietly hunts for the clause that will let a poor person off.
    - backstory: Sent to value a ship found drifting off Gravesend, {name} listed one more cabin than the builders' plans allowed. {They} spent ten minutes inside it and came out on the following Tuesday.
      personality: "{name} counts doors, stairs and companions, and asks everyone to wait while {they} {counts|count} again."

- id: river-constable
  name: River Constable
  role: detective
  icon: anchor
  text: Knows what the Thames takes, and where it gives things back.
  expert: [Notice, Physique]
  skills: [Investigate, Fight, Contacts, Athletics, Will, Provoke]
  traits: [reads-the-tide, raised-on-the-water, known-on-every-wharf, strong-back, light-sleeper, dirty-fighter]
  gear: [ash-boathook, loan-of-a-steam-launch, tarred-oilskins, bulls-eye-lantern, police-whistle, pair-of-darbies]
  appearances:
    - Broad and weather-beaten, in a reefer jacket with tarnished buttons. {name} stands as though the floor might roll.
    - "{name} has a rower's forearms, a permanent squint and a voice pitched to carry across Limehouse Reach."
    - Rangy and slow-moving, {name} leaves a little dried river mud on every carpet.
  stories:
    - backstory: On night patrol out of Wapping, {name} pulled a living woman from the water in the dress of two centuries ago. She asked for the Society by name.
      personality: "{name} takes marvels calmly and sees to the practical side: blankets, tea, then statements."
    - backstory: "{name}'s partner went over the side at Blackwall in a flat calm, pulled by something that wore a ring. The inquest said drink, though he had signed the pledge."
      personality: "{They} {insists|insist} that nobody goes anywhere alone, and {checks|check} the hands of everyone {they} {meets|meet}."
      tags: [drowning]
    - backstory: Born into a family of river smugglers, {name} joined the Thames Division and has so far arrested two uncles. The family still expects {them} for Sunday dinner.
      personality: "{name} overlooks small crimes in return for news of large ones, and keeps {their} word to thieves."

- id: private-enquiry-agent
  name: Private Enquiry Agent
  role: detective
  icon: spy
  text: Discreet observation, two guineas a day and expenses.
  expert: [Stealth, Notice]
  skills: [Investigate, Burglary, Deceive, Contacts, Athletics, Fight]
  traits: [twenty-paces-behind, a-forgettable-face, wastepaper-reader, every-alley-in-london, a-memory-for-faces, master-of-misdirection]
  gear: [reversible-overcoat, listening-tumbler, hotel-pass-keys, pocket-kodak, encrypted-notebook, hidden-derringer]
  appearances:
    - Of middling height and middling age, dressed in the colour of a wet pavement. Waiters forget that {name} has ordered.
    - "{name} has a head cold from standing in doorways, and carries last week's newspaper with a small hole in it."
    - Soft-footed and sleepy-looking, {name} watches the street in shop windows and always takes the seat facing the door.
  stories:
    - backstory: Hired to follow a straying husband, {name} tracked him to a house in Pimlico and saw the same man come out twice. The wife paid in full and asked no further questions.
      personality: "{name} assumes that everyone has a second life, and is more curious about it than shocked."
    - backstory: "{name} gathered evidence for two hundred divorces before one report got a woman killed. {They} burned the files, and now {chooses|choose} {their} clients with the Society's help."
      personality: "{They} {holds|hold} a secret back until {they} {knows|know} whom it will hurt, even from colleagues."
    - backstory: An unsigned letter engaged {name} to watch the Society's bookshop and note who went down to the cellar. After a month the members invited {them} in out of the rain. The fee still arrives every Friday.
      personality: Frank about being for hire, {name} keeps a running list of expenses and reads it out at tense moments.

- id: briefless-barrister
  name: Briefless Barrister
  role: detective
  icon: gavel
  text: Deadly in cross-examination, and quite without clients.
  expert: [Provoke, Rapport]
  skills: [Investigate, Lore, Will, Notice, Deceive, Contacts]
  traits: [i-put-it-to-you, point-of-law, members-of-the-jury, paper-trail, one-more-question, iron-will]
  gear: [wig-and-gown, impressive-blank-writ, annotated-law-reports, commonplace-book, letter-of-introduction, brandy-flask]
  appearances:
    - "{name} has a magnificent profile and frayed cuffs. {They} {grips|grip} both lapels before saying anything, even good morning."
    - Plump, rumpled and dusted with snuff, {name} has a voice that reaches the back of any room without trying.
    - Gaunt and bright-eyed, {name} ties everything up with pink legal tape, including one boot.
  stories:
    - backstory: In {their} first big trial {name} broke a witness so thoroughly that he confessed, and implicated the judge. No solicitor has sent a brief since.
      personality: "{name} cannot let a loose statement pass, and cross-examines friends about their breakfasts to keep in practice."
    - backstory: "{name} won an acquittal for a charming man who killed again within the month. {They} {has|have} turned down every brief since, and {follows|follow} his movements in the shipping news."
      personality: Charm puts {name} on guard. {They} {takes|take} the part of whoever in the room is least likeable.
    - backstory: A client once brought {name} a contract written on something that was not vellum, with a soul as security. {name} got it set aside for want of a second witness. The other party has given notice of appeal.
      personality: "{They} {believes|believe} that anything can be argued with, and would open negotiations with a werewolf."

- id: dead-letter-clerk
  name: Dead Letter Clerk
  role: detective
  icon: envelope
  text: Can find anyone in England from half an address.
  expert: [Investigate, Lore]
  skills: [Notice, Contacts, Burglary, Will, Stealth, Rapport]
  traits: [knows-the-hand, try-next-door, agony-column-addict, paper-trail, every-alley-in-london, second-look]
  gear: [spirit-kettle-and-bone-knife, post-office-directory, pocket-telegraph-key, detectives-magnifying-glass, bradshaws-railway-guide, encrypted-notebook]
  appearances:
    - Blinking from basement work, {name} wears paper cuffs and forgets to take off {their} green eyeshade.
    - "{name} is small and brisk, with a rubber thimble on one thumb and string trailing from every pocket."
    - Round-shouldered and short-sighted, {name} holds each new object close and turns it over, looking for the postmark.
  stories:
    - backstory: For years {name} filed letters addressed to a London street that is on no map. One foggy evening {they} found the street and delivered them. There were replies.
      personality: "{name} regards any message as a sacred trust, and will cross a battlefield to hand it to the right person."
    - backstory: A plea for help reached {name}'s desk five years late. {They} traced the sender in an afternoon, to a grave in Nunhead, and went on to trace her murderer.
      personality: Delay distresses {name}, who wants to knock on the door now, whatever the hour.
    - backstory: "{name} knew half of London through its lost love letters and had hardly spoken to any of it. Then {they} spotted an assassination being arranged on seaside postcards, and had to tell someone."
      personality: Shy face to face, {name} passes notes during interviews. {They} {finds|find} fieldwork thrilling, even the drains.

- id: lodging-house-keeper
  name: Lodging-House Keeper
  role: detective
  icon: house-keys
  text: Half a lifetime of lodgers, and no excuse left unheard.
  expert: [Rapport, Notice]
  skills: [Investigate, Contacts, Will, Resources, Provoke, Stealth]
  traits: [just-like-a-lodger-i-had, something-has-been-moved, not-in-my-house, good-listener, friends-below-stairs, nose-for-a-lie]
  gear: [seed-cake-in-a-tin, the-second-floor-back, trunk-of-unclaimed-luggage, smelling-salts, fat-address-book, bradshaws-railway-guide]
  appearances:
    - Stout and spotless, with sleeves rolled and reading glasses on a bootlace, {name} runs a finger along other people's mantelpieces.
    - "{name} is tiny, white-haired and wrapped in something knitted. People lower their voices for everyone in the room but {them}."
    - Bony and upright in Sunday black, {name} smells of carbolic soap and toast.
  stories:
    - backstory: A celebrated detective rented {name}'s first floor for years, and got his best ideas from remarks that came up with the breakfast. When he left owing two quarters, the Society worked out whom it had really been consulting.
      personality: "{name} offers conclusions as idle wonderings, and lets other people catch up."
    - backstory: The quiet gentleman in {name}'s attic paid on the nail and never disturbed the dust. One morning his room was empty and bolted from within. {name} is keeping his post until {they} {finds|find} him.
      personality: "{They} {treats|treat} colleagues and suspects alike as lodgers, asking when they last ate and where they were until two."
    - backstory: "{name} identified the Camden poisoner from the way he refused a second kipper, and kept him talking until the police came. Housekeeping has seemed flat ever since."
      personality: Cosy in manner, {name} believes the worst of everybody and relates it with relish.
