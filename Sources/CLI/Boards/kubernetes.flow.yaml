name: A workload is scaled, one of its pods is looked into, and two are deleted
config: kubernetes.yaml
stubs:
  - {capability: process, feature: context, result: {stdout: "staging\nprod\nstaging\n"}}
  - {capability: process, feature: ns, result: {stdout: "default\napps\ndefault\n"}}
  - {capability: process, match: {command: "*--replicas*"}, result: {stdout: "deployment.apps/api scaled\n"}}
  - {capability: process, match: {command: "*rollout restart*"}, result: {stdout: "deployment.apps/api restarted\n"}}
  - {capability: process, match: {command: "*delete pod*"}, result: {stdout: "pod \"api-2\" deleted\n"}}
  - capability: process
    feature: workloads
    result: {stdout: "NAME\tKIND\tREADY\tREPLICAS\tIMAGE\n(all)\t-\t-\t-\t-\napi\tDeployment\t1/2\t2\tapi:1.4\n"}
  - capability: process
    feature: pods
    match: {command: "*'apps'*"}
    result:
      stdout: |
        NAME    READY   STATUS             RESTARTS      AGE
        api-1   0/1     CrashLoopBackOff   4 (20s ago)   3m
        api-2   1/1     Running            0             3m
  - {capability: process, feature: pods, result: {stderr: "No resources found in default namespace.\n"}}
  - {capability: process, feature: log, items: [{stdout: "ERROR no database\n"}], open: true}
  - capability: process
    feature: events
    result:
      stdout: |
        LAST SEEN   TYPE      REASON    OBJECT      MESSAGE
        20s         Warning   BackOff   Pod/api-1   Back-off restarting failed container
  - {capability: process, feature: yaml, result: {stdout: "kind: Pod\n"}}
steps:
  - advance: 1s
  - see: Workloads in default
  - send: {feature: ns, action: select, args: {value: apps}}
  - advance: 1s
  - press: [shift+tab, down]
  - advance: 100ms
  - see: [Pods of api, {text: 1/2, color: warning}, {text: CrashLoopBackOff, color: error}]
  - press: [e, end, backspace, "3", enter]
  - see: Scale api from 2 to 3?
  - press: enter
  - requested: {capability: process, match: {command: "*'api'*'2'*'3'*--replicas*"}, times: 1}
  - press: [R, enter]
  - see: api restarted
  - press: [tab, enter]
  - see: [{text: ERROR no database, color: error}, Back-off restarting]
  - press: [esc, y]
  - see: "kind: Pod"
  - press: [esc, space, down, space, D]
  - see: Delete api-1, api-2 in apps on staging?
  - press: enter
  - requested: {capability: process, match: {command: "*'apps'*'api-1'*'api-2'*delete pod*"}, times: 1}
