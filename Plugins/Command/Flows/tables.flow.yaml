name: Values stay under their titles, and a doubt is named
size: 60x12
config: {features: {command: {settings: {run: list, show: table}}}}
stubs:
  - capability: process
    answers:
      - result:
          stdout: "\uFEFFAll jobs\r\nNAME   PORTS   STATE\r\n----   -----   -----\r\njob            \e[1mdown\e[0m\r\n"
          stderr: one host is away
          status: 1
      - result: {stdout: "NAME  AGE\na     10\nb     2", failure: {code: timedOut, message: timed out after 30s}}
      - result: {stdout: "NAME      ROLE      CITY\nalice smith senior dev new york\nbob       ops       Rome"}
steps:
  - see: {regex: 'NAME  PORTS  STATE\s*│?\n.*job {10}down'}
    only: terminal
  - state: {command: {row: {NAME: job, STATE: down}}}
  - see: [{text: down, style: [bold]}, All jobs, exit status 1]
  - not_see: "-----"
  - press: r
  - see: [{regex: 'a +10'}, timed out after 30s]
  - not_see: {regex: 'b +2'}
  - press: r
  - see: [alice smith senior dev new york, line 2 does not line up with the titles]
