# yaml-language-server: $schema=../schemas/wyrd/bonds.json
mode: extend # or replace, to use these rows alone
remove: [] # names or ids of rows to drop
rows:
  - "{name} has {other.name}’s spare key, and has used it more often than {they} {admits|admit}."
