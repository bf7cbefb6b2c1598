scenes:
  - {cues: 1-4, cast: [Anna, Tom], about: A kitchen at dawn}
  - {cues: 5-8, cast: [Anna, Dr Lee], about: A hospital corridor}
lines:
  - {cues: 1-2, speaker: Anna}
  - {cues: 3, speaker: [Tom, Anna]}
  - {cues: 4, speaker: Tom}
  - {cues: 9, speaker: Dr Lee, to: Guards}
