name: A process is shown, and stopped after a question
config: system.yaml
stubs:
  - {capability: process, match: {command: "*loadavg*"}, result: {stdout: "Load 12%\nMemory 95%\nDisk 40%\n"}}
  - capability: process
    match: {command: "*top -b*"}
    result:
      stdout: |2
          PID %CPU %MEM COMMAND
          412  9.5  2.0 postgres
           77  0.1  0.1 sshd
  - {capability: process, match: {command: "*'412'*/proc/*"}, result: {stdout: "postgres -D /data\n"}}
  - {capability: process, match: {command: "*'77'*/proc/*"}, result: {stdout: "sshd -D\n"}}
  - {capability: process, match: {command: "*kill*"}, result: {}}
steps:
  - see: [95%, postgres -D /data]
  - press: down
  - advance: 100ms
  - see: sshd -D
  - press: K
  - see: Stop sshd (77)?
  - press: y
  - requested: {capability: process, match: {command: "*'77'*kill*"}, times: 1}
  - advance: 1m
  - requested: {capability: host, operation: notify, match: {bell: true}, times: 1}
