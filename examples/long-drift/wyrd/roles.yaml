mode: replace
rows:
  - {name: Skipper, icon: captain-hat-profile, text: "You find the job, and argue about the price afterwards."}
  - {name: Flyer, icon: plane-pilot, text: You put the tug alongside things that are still spinning.}
  - {name: Breaker, icon: monkey-wrench, text: "You know where to cut, and what will fly out."}
  - {name: Waker, icon: cryo-chamber, text: You bring old machines and cold people back to life.}
  - {name: Lookout, icon: night-vision, text: You go through the hatch first and come out last.}
  - {name: Scrounger, icon: swap-bag, text: "You know what it is worth, and who will not ask where it came from."}
