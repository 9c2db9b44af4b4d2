name: A namespace is chosen, and one of its pods is deleted after a question
config: kubernetes.yaml
stubs:
  - {capability: process, match: {command: "*current-context*"}, result: {stdout: "staging\nprod\nstaging\n"}}
  - {capability: process, match: {command: "*namespaces*"}, result: {stdout: "default\napps\ndefault\n"}}
  - capability: process
    match: {command: "*'default'*get pods"}
    result: {stderr: "No resources found in default namespace.\n"}
  - capability: process
    match: {command: "*'apps'*get pods"}
    result:
      stdout: |
        NAME    READY   STATUS             RESTARTS      AGE
        api-1   0/1     CrashLoopBackOff   4 (20s ago)   3m
  - {capability: process, match: {command: "*logs*"}, items: [{stdout: "ERROR no database\n"}], open: true}
  - {capability: process, match: {command: "*delete*"}, result: {stdout: "pod \"api-1\" deleted\n"}}
steps:
  - advance: 1s
  - see: [Pods in default, Waiting for pods.row.NAME]
  - send: {feature: ns, action: select, args: {value: apps}}
  - advance: 100ms
  - see: [{text: CrashLoopBackOff, color: error}, {text: ERROR no database, color: error}]
  - press: R
  - see: Delete api-1 in apps on staging?
  - press: enter
  - see: pod "api-1" deleted
  - requested: {capability: process, match: {command: "*'apps'*'api-1'*delete*"}, times: 1}
