- name: Pay the Price
  icon: pay-money
  text: >-
    After a narrow escape, the Referee may have you mark one. Nobody else may take it in this Situation.
    When all are marked, clear them.
  options:
    - Mark one of your Ideals.
    - Give up 1 Insight.
    - Drop a weapon or tool that matters.
    - Spend 1 Gear.
    - A Stash item is broken until Downtime.
    - A setback makes things harder for you.
    - Things get worse for a teammate or ally.
    - Suffer 1 Harm.
